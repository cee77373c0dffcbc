#include "playback.h"

#include "mirror.h"

#include <run/run.h>
#include <scene/load.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SECTIONS = 100, SECTION_CAPACITY = 2000, NAME_CAPACITY = 40 };

typedef struct Recorded {
    char name[NAME_CAPACITY];
    double mass, inertia;
} Recorded;

typedef struct RecordedForce {
    int frame;
    FrameForce arrow;
    char source[NAME_CAPACITY];
} RecordedForce;

static unsigned variant;
static char sections[MOST_SECTIONS][SECTION_CAPACITY];
static int section_count;

static struct {
    Recorded *bodies;
    Motion *motions; /* each body's frames in turn */
    double *samples;
    RecordedForce *forces;
    int body_count, frames, force_count;
    mp_effort effort;
    mp_shortcut shortcuts[MP_SHORTCUT_THINNED_HEAP + 1];
} recording;

void use_variant(unsigned variant_bits) {
    variant = variant_bits;
}

/* Breaks the lines, and widens each %g. */
static void expand_format(const char *format, char *expanded) {
    const char *header_end = strchr(format, ']');
    while (*format) {
        if (strncmp(format, "%g", 2) == 0) {
            expanded += sprintf(expanded, "%%.17g");
            format += 2;
        } else if (strncmp(format, " | ", 3) == 0) {
            *expanded++ = '\n';
            format += 3;
        } else {
            *expanded++ = format == header_end + 1 ? '\n' : *format;
            format++;
        }
    }
    *expanded = '\0';
}

void section(const char *format, ...) {
    cr_assert_lt(section_count, MOST_SECTIONS);
    char expanded[SECTION_CAPACITY];
    expand_format(format, expanded);
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(sections[section_count++], SECTION_CAPACITY, expanded, arguments);
    va_end(arguments);
    cr_assert_lt(length, SECTION_CAPACITY);
}

static Scene *load_sections(double seconds) {
    static char text[(MOST_SECTIONS + 1) * SECTION_CAPACITY];
    int length = sprintf(text, "[scene]\nframes = %ld\n", lround(seconds * FPS));
    for (int i = 0; i < section_count; i++) {
        int index = variant & REORDERED ? section_count - 1 - i : i;
        length += sprintf(text + length, "\n%s\n", sections[index]);
    }
    section_count = 0;
    if (getenv("MOONPHYS_SHOW_SCENES")) {
        fprintf(stderr, "; ----%s\n%s", variant & MIRRORED ? " played in a mirror" : "", text);
    }
    Scene *scene =
        scene_load(&(SceneInput){.file_name = "test.ini", .bytes = text, .size = length});
    cr_assert_not_null(scene);
    cr_assert_not_null(scene_description(scene), "%s", scene_errors(scene));
    return scene;
}

static void start_recording(const Cast *cast, int frames) {
    free(recording.bodies);
    free(recording.motions);
    free(recording.samples);
    recording.body_count = cast->body_count;
    recording.frames = frames;
    recording.force_count = 0;
    recording.bodies = calloc(cast->body_count, sizeof(Recorded));
    recording.motions = calloc((size_t)cast->body_count * (frames + 1), sizeof(Motion));
    recording.samples = calloc(frames + 1, sizeof(double));
    cr_assert(recording.bodies && recording.motions && recording.samples);
    for (int i = 0; i < cast->body_count; i++) {
        snprintf(recording.bodies[i].name, NAME_CAPACITY, "%s", cast->bodies[i].name);
        recording.bodies[i].mass = cast->bodies[i].mass;
        recording.bodies[i].inertia = cast->bodies[i].inertia;
    }
}

static Motion *motions_of(int body) {
    return &recording.motions[(size_t)body * (recording.frames + 1)];
}

static void record(const Frame *frame) {
    double side = variant & MIRRORED ? -1 : 1;
    for (int i = 0; i < recording.body_count; i++) {
        const FrameBody *body = &frame->bodies[i];
        motions_of(i)[frame->index] = (Motion){.time = frame->time,
                                               .x = side * body->position.x,
                                               .y = body->position.y,
                                               .angle = side * body->angle,
                                               .vx = side * body->velocity.x,
                                               .vy = body->velocity.y,
                                               .spin = side * body->angular_velocity,
                                               .present = body->present,
                                               .asleep = body->asleep};
    }
    recording.samples[frame->index] = frame->column_count > 0 ? frame->columns[0] : NAN;
}

static void record_forces(const Description *scene, const Frame *frame) {
    size_t room = (size_t)recording.force_count + frame->force_count + 1;
    RecordedForce *larger = realloc(recording.forces, room * sizeof *larger);
    cr_assert_not_null(larger);
    recording.forces = larger;
    for (int i = 0; i < frame->force_count; i++) {
        RecordedForce *force = &recording.forces[recording.force_count++];
        *force = (RecordedForce){.frame = frame->index, .arrow = frame->forces[i]};
        force->arrow.force.x *= variant & MIRRORED ? -1 : 1;
        int source = force->arrow.source;
        ForceKind kind = force->arrow.kind;
        bool is_of_joint = kind == FORCE_JOINT || kind == FORCE_TENSION || kind == FORCE_SPRING;
        force->arrow.kind = is_of_joint ? FORCE_JOINT : kind;
        snprintf(force->source, NAME_CAPACITY, "%s",
                 is_of_joint             ? scene->joints[source].name
                 : kind == FORCE_APPLIED ? ""
                                         : scene->bodies[source].name);
    }
}

static void record_effort(const mp_world *world) {
    MUST(mp_world_get_effort(world, &recording.effort, sizeof recording.effort));
    for (int kind = 0; kind < COUNT_OF(recording.shortcuts); kind++) {
        MUST(mp_world_get_shortcut(world, kind, &recording.shortcuts[kind], sizeof(mp_shortcut)));
    }
}

static void run_and_record(const Description *description, const RunOptions *options) {
    Run *run = run_create(description, options);
    cr_assert_not_null(run);
    MUST(run_failure(run)->status);
    start_recording(run_cast(run), description->frames);
    for (int index = 0; index <= description->frames; index++) {
        const Frame *frame = run_frame(run, index);
        MUST(run_failure(run)->status);
        record(frame);
        record_forces(description, frame);
    }
    record_effort(run_world(run));
    run_free(run);
}

const double *play_sampling(double seconds, const char *quantity) {
    Scene *scene = load_sections(seconds);
    RunOptions options = {.figures = true};
    if (quantity) {
        cr_assert(scene_read_quantities(scene, "the test", quantity, &options.columns), "%s",
                  scene_errors(scene));
    }
    Description mirror = mirror_create(scene_description(scene));
    run_and_record(variant & MIRRORED ? &mirror : scene_description(scene), &options);
    mirror_free(&mirror);
    scene_free(scene);
    return recording.samples;
}

void play(double seconds) {
    play_sampling(seconds, NULL);
}

mp_vec2 force_at(int frame, const char *body, ForceKind kind, const char *source) {
    for (const RecordedForce *force = recording.forces;
         force < recording.forces + recording.force_count; force++) {
        if (force->frame == frame && force->arrow.kind == kind &&
            strcmp(recording.bodies[force->arrow.body].name, body) == 0 &&
            strcmp(force->source, source) == 0) {
            return force->arrow.force;
        }
    }
    return (mp_vec2){0, 0};
}

mp_effort last_effort(void) {
    return recording.effort;
}

mp_shortcut last_shortcut(mp_shortcut_kind kind) {
    return recording.shortcuts[kind];
}

Track track(const char *name_format, ...) {
    char name[NAME_CAPACITY];
    va_list arguments;
    va_start(arguments, name_format);
    vsnprintf(name, sizeof name, name_format, arguments);
    va_end(arguments);
    int body = 0;
    while (body < recording.body_count && strcmp(recording.bodies[body].name, name) != 0) {
        body++;
    }
    cr_assert_lt(body, recording.body_count, "no body is called %s", name);
    const Motion *at = motions_of(body);
    const Recorded *found = &recording.bodies[body];
    return (Track){at, recording.frames, at[0], at[recording.frames], found->mass, found->inertia};
}

double energy_at(int frame, const char *name_start, double gravity) {
    double energy = 0;
    for (int i = 0; i < recording.body_count; i++) {
        const Recorded *body = &recording.bodies[i];
        const Motion *now = &motions_of(i)[frame];
        if (strncmp(body->name, name_start, strlen(name_start)) == 0) {
            energy += body->mass * ((now->vx * now->vx + now->vy * now->vy) / 2 + gravity * now->y);
            energy += body->inertia * now->spin * now->spin / 2;
        }
    }
    return energy;
}

double energy_drift(const char *name_start, double gravity) {
    double at_start = energy_at(0, name_start, gravity);
    double drift = 0;
    for (int frame = 1; frame <= recording.frames; frame++) {
        drift = worse(drift, fabs(energy_at(frame, name_start, gravity) - at_start));
    }
    return drift;
}

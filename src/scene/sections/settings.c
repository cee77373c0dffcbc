/* [scene], [world] and [defaults]. */
#include "sections/sections.h"
#include "syntax/syntax.h"
#include <base/numeral.h>

enum { FORMAT_VERSION = 1 };

/* Enough frames to reach the end of a replay that lasts so long. */
static int count_frames(Fields *fields, Key key, int fps) {
    double frames = field_number(fields, key) * fps;
    if (frames > SCENE_MAX_FRAMES) {
        return field_fail(
            fields, key, "too many frames: the limit is %d, which is %s seconds at %d fps%s",
            SCENE_MAX_FRAMES,
            numeral_format(&fields->loader->arena, (double)SCENE_MAX_FRAMES / fps), fps,
            key == KEY_DURATION ? "; plays_in = 10 shows a long run in ten seconds" : "");
    }
    make_whole(&frames);
    return (int)ceil(frames);
}

/* Spreads the duration over the frames of `plays_in`, the last of which falls on its end. */
static void stretch_time(Fields *fields, Description *description) {
    /* `--frames` cuts the run short, and leaves its pace as it is. */
    Entry *written = section_entry(fields->section, KEY_DURATION);
    const Entry *frames = fields->entries[KEY_FRAMES];
    if (frames && !frames->from_flag) {
        field_refuse(fields, KEY_PLAYS_IN, KEY_FRAMES, "with 'frames'; give a 'duration' instead");
        return;
    }
    fields->entries[KEY_DURATION] = frames ? written : fields->entries[KEY_DURATION];
    double duration = field_number(fields, KEY_DURATION);
    if (!fields->failed && (duration < SHORTEST_RUN || duration > LONGEST_RUN)) {
        field_fail(fields, KEY_DURATION, "with 'plays_in', the duration must be from %g to %g s",
                   SHORTEST_RUN, LONGEST_RUN);
    }
    int whole = count_frames(fields, KEY_PLAYS_IN, description->fps);
    description->frame_rate = max_of(whole, 1) / duration;
    description->frames = frames ? description->frames : (int)max_of(whole, 1);
    description->stretched_duration = duration;
}

static void read_timing(Fields *fields, Description *description) {
    description->frame_rate = description->fps = field_whole(fields, KEY_FPS);
    description->frames = field_whole(fields, KEY_FRAMES);
    if (field_given(fields, KEY_PLAYS_IN)) {
        stretch_time(fields, description);
    } else if (!field_given(fields, KEY_FRAMES)) {
        description->frames = count_frames(fields, KEY_DURATION, description->fps);
    }
}

void build_scene(Fields *fields) {
    Loader *loader = fields->loader;
    loader->seed = (uint64_t)(int64_t)field_number(fields, KEY_SEED);
    loader->seeded = true;
    if (field_whole(fields, KEY_VERSION) > FORMAT_VERSION) {
        field_fail(fields, KEY_VERSION,
                   "this scene is in a later version of the format; this moonphys reads version %d",
                   FORMAT_VERSION);
    }
    Description *description = &loader->description;
    description->title = field_text(fields, KEY_TITLE);
    description->summary = field_text(fields, KEY_DESCRIPTION);
    read_timing(fields, description);
}

void build_world(Fields *fields) {
    SceneWorld *world = &fields->loader->description.world;
    world->live_gravity = field_live_vector(fields, KEY_GRAVITY, LIVE_OF_ANYTHING);
    world->gravity = live_vector_at_start(&world->live_gravity);
    world->attraction = field_number(fields, KEY_ATTRACTION);
    world->sleep = field_switch(fields, KEY_SLEEP);
    world->rate = field_number(fields, KEY_RATE);
    const Description *scene = &fields->loader->description;
    if (scene->fps > 0 && world->rate > MAX_STEPS_A_SECOND * (scene->frame_rate / scene->fps)) {
        field_fail(fields, KEY_RATE, "too many steps: the limit is %d in each second of the replay",
                   MAX_STEPS_A_SECOND);
    }
    world->substeps = field_whole(fields, KEY_SUBSTEPS);
    world->iterations = field_whole(fields, KEY_ITERATIONS);
    world->line = fields->section->line;
}

void check_defaults(Fields *fields) {
    const Section *chain = fields->loader->sections;
    while (chain && chain->kind != KIND_CHAIN && chain->kind != KIND_UNKNOWN) {
        chain = chain->next;
    }
    for (Key key = KEY_LIKE; !chain && key < KEY_UNKNOWN; key++) {
        if (!kind_takes(KIND_BODY, key)) {
            field_refuse(
                fields, key, key,
                "in [defaults] when there is no [chain]; joints share keys through 'like'");
        }
    }
    fields_check_all(fields);
    field_layers(fields, KEY_COLLIDES_WITH);
}

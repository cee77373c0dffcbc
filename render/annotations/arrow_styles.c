#include "arrow_styles.h"

/* As a share of the stage's shorter side. */
#define USUAL_LENGTH 0.22

/* The force of an impact is cut off at this many usual lengths. */
#define LONGEST_ARROW 2.0

/* The sine, about, of the least tilt at which forces are resolved along a surface. */
#define LEAST_SLOPE 0.01

static const Vec2 UP = {0, 1};

double usual_arrow_length(const Figure *figure) {
    return USUAL_LENGTH * min_of(figure->stage.high.x, figure->stage.high.y);
}

static double scale_of(const Figure *figure, int kind, VectorKind vector) {
    const ArrowSizes *sizes = &figure->survey->arrows;
    double peak = figure->survey->has_arrows ? arrow_sizes_usual_peak(sizes, vector) : 0;
    double scale = peak > 0 ? usual_arrow_length(figure) / peak : 0;
    if (vector != VECTOR_FORCE) {
        return scale;
    }
    double largest = kind == ARROW_NET ? sizes->largest_net : sizes->largest_forces[kind];
    return largest * scale < LEAST_ARROW_LENGTH ? 0 : scale;
}

void arrow_styles_choose(const Figure *figure, ArrowStyle styles[ARROW_KIND_COUNT]) {
    const Paint *hues = figure->palette.hues;
    Paint ink = figure->palette.ink;
    const ArrowStyle unscaled[ARROW_KIND_COUNT] = {
        [FORCE_WEIGHT] = {"weight", "mg", "", VECTOR_FORCE, hues[VERMILION], 0},
        [FORCE_ATTRACTION] = {"attraction", "F", "g", VECTOR_FORCE, hues[VERMILION], 0},
        [FORCE_NORMAL] = {"normal", "N", "", VECTOR_FORCE, hues[BLUE], 0},
        [FORCE_FRICTION] = {"friction", "f", "", VECTOR_FORCE, hues[ORANGE], 0},
        [FORCE_TENSION] = {"tension", "T", "", VECTOR_FORCE, ink, 0},
        [FORCE_SPRING] = {"spring", "F", "s", VECTOR_FORCE, ink, 0},
        [FORCE_JOINT] = {"joint", "R", "", VECTOR_FORCE, ink, 0},
        [FORCE_APPLIED] = {"applied", "F", "", VECTOR_FORCE, figure->palette.violet, 0},
        [FORCE_DRAG] = {"drag", "F", "D", VECTOR_FORCE, hues[SKY], 0},
        [FORCE_DAMPING] = {"damping", "F", "\\text{damp}", VECTOR_FORCE,
                           paint_mix(hues[SKY], ink, 0.3), 0},
        [FORCE_INERTIAL] = {"inertial", "F", "", VECTOR_FORCE,
                            palette_shade(&figure->palette, SHADE_MUTED), 0},
        [ARROW_NET] = {"net", "F", "\\text{net}", VECTOR_FORCE,
                       paint_mix(hues[VERMILION], ink, 0.45), 0},
        [ARROW_VELOCITY] = {"velocity", "v", "", VECTOR_VELOCITY, hues[GREEN], 0},
        [ARROW_ACCELERATION] = {"acceleration", "a", "", VECTOR_ACCELERATION, hues[PURPLE], 0},
        [ARROW_MOMENTUM] = {"momentum", "p", "", VECTOR_MOMENTUM, paint_mix(hues[GREEN], ink, 0.45),
                            0},
    };
    for (int kind = 0; kind < ARROW_KIND_COUNT; kind++) {
        styles[kind] = unscaled[kind];
        styles[kind].scale = scale_of(figure, kind, styles[kind].vector);
    }
}

const char *role_label(const Figure *figure, ArrowRole role) {
    const SceneForce *force = section_of_force(figure->scene, role.kind, role.source);
    return force ? force->label : NULL;
}

Paint role_paint(const Figure *figure, ArrowRole role, Paint otherwise) {
    const SceneForce *force = section_of_force(figure->scene, role.kind, role.source);
    return force ? palette_line(&figure->palette, force->color, otherwise) : otherwise;
}

typedef struct Reader {
    const ArrowStyle *styles;
    double longest;
    ReadingHandler *handle;
    void *context;
    bool wants_components; /* of the body at hand */
} Reader;

/* The reading's vector comes in the world's units. */
static void hand_over(const Reader *reader, Reading reading) {
    double size = vec_length(reading.vector);
    double length = size * reader->styles[reading.role.kind].scale;
    if (length >= LEAST_ARROW_LENGTH && isfinite(length)) {
        Vec2 flipped = {reading.vector.x, -reading.vector.y};
        reading.vector = vec_scale(flipped, min_of(length, reader->longest) / size);
        reading.is_cut = length > reader->longest;
        reader->handle(reader->context, reading);
    }
}

/* `across` is the unit normal of a surface, or else y. A vector along an axis has no components. */
static void resolve(const Reader *reader, Reading whole, Vec2 across) {
    hand_over(reader, whole);
    Vec2 second = vec_scale(across, vec_dot(whole.vector, across));
    Vec2 first = vec_sub(whole.vector, second);
    double scale = reader->styles[whole.role.kind].scale;
    if (!reader->wants_components ||
        min_of(vec_length(first), vec_length(second)) * scale < LEAST_ARROW_LENGTH) {
        return;
    }
    Reading part = whole;
    part.role.component = across.x == 0 ? ALONG_X : ALONG_SURFACE;
    part.vector = first;
    hand_over(reader, part);
    part.role.component++;
    part.vector = second;
    hand_over(reader, part);
}

/* The normal of the slope that presses hardest, or else y. */
static Vec2 find_surface(const FrameForce *forces, int count) {
    Vec2 hardest = {0, 0};
    for (int i = 0; i < count; i++) {
        if (forces[i].kind == FORCE_NORMAL && vec_length(forces[i].force) > vec_length(hardest)) {
            hardest = forces[i].force;
        }
    }
    Vec2 normal = vec_unit_or(hardest, UP);
    return fabs(normal.x * normal.y) > LEAST_SLOPE ? normal : UP;
}

static void read_body(const Reader *reader, int index, const FrameBody *body, unsigned wanted) {
    const struct {
        SceneArrow key;
        ArrowKind kind;
        Vec2 vector;
    } motions[] = {{SCENE_ARROW_VELOCITY, ARROW_VELOCITY, body->velocity},
                   {SCENE_ARROW_ACCELERATION, ARROW_ACCELERATION, body->acceleration},
                   {SCENE_ARROW_MOMENTUM, ARROW_MOMENTUM, vec_scale(body->velocity, body->mass)},
                   {SCENE_ARROW_NET, ARROW_NET, vec_scale(body->acceleration, body->mass)}};
    for (size_t i = 0; i < COUNT_OF(motions); i++) {
        if (wanted & motions[i].key) {
            Reading reading = {
                index, {.kind = (int)motions[i].kind}, body->position, .vector = motions[i].vector};
            bool is_beside_forces = motions[i].kind == ARROW_NET && wanted & SCENE_ARROW_FORCES;
            if (is_beside_forces) {
                hand_over(reader, reading);
            } else {
                resolve(reader, reading, UP);
            }
        }
    }
}

void arrows_read(const Figure *figure, const ArrowStyle *styles, const Frame *frame,
                 ReadingHandler *handle, void *context) {
    Reader reader = {styles, LONGEST_ARROW * usual_arrow_length(figure), handle, context, false};
    int next = 0;
    for (int i = 0; i < frame->present_count; i++) {
        int index = frame->present[i];
        unsigned wanted = arrows_of(&figure->scene->bodies[index].looks);
        if (wanted == 0) {
            continue;
        }
        reader.wants_components = wanted & SCENE_ARROW_COMPONENTS;
        read_body(&reader, index, &frame->bodies[index], wanted);
        int first = next;
        while (next < frame->force_count && frame->forces[next].body == index) {
            next++;
        }
        Vec2 across = next > first ? find_surface(frame->forces + first, next - first) : UP;
        for (int k = first; k < next; k++) {
            const FrameForce *force = &frame->forces[k];
            ArrowRole role = {(int)force->kind, WHOLE_VECTOR, force->source};
            resolve(&reader, (Reading){index, role, force->point, force->force, false}, across);
        }
    }
}

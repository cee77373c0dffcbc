#include "crowd.h"

#include "coats.h"
#include "outline.h"
#include <base/trig.h>

/* Above the first count of bodies, elements cannot hold 60 frames a second. Above the second,
 * outlines cost too much as well, and tints tell neighbours apart. */
#define MOST_ELEMENTS 300
#define MOST_OUTLINED 1200

/* Bodies in further colours stay elements, since a path for each would gain nothing. */
#define MOST_BATCHES 96

/* The share of a body's full hue in its fill. */
static const double TINTS[] = {0.15, 0.55, 1};
#define TINT_COUNT ((int)COUNT_OF(TINTS))

/* A colour that the author gave varies from this much of the paper to none. */
#define PALEST_GIVEN_TINT 0.3

/* 2^64 over the golden ratio: it scatters tints so that rows and columns show no pattern. */
#define SCATTER UINT64_C(0x9e3779b97f4a7c15)

typedef struct Batch {
    Node *awake; /* the path of the sleepers follows it */
    Text outlines[2];
} Batch;

/* The player draws a crowd from filled circles, capsules and polygons. */
static bool has_plain_shapes(const CastBody *body) {
    for (const CastShape *shape = body->shapes; shape < body->shapes + body->shape_count; shape++) {
        if (shape->kind == MP_SHAPE_CURVE || shape->is_hoop || shape->is_sensor) {
            return false;
        }
    }
    return true;
}

static bool may_join(const Figure *figure, int body) {
    const SceneBody *written = &figure->scene->bodies[body];
    return written->type == MP_BODY_DYNAMIC && written->looks.visible && !written->looks.label &&
           figure->survey->bodies[body].seen && has_plain_shapes(&figure->cast->bodies[body]);
}

Crowd crowd_create(Figure *figure) {
    Crowd crowd = {.figure = figure};
    for (int i = 0; i < figure->cast->body_count; i++) {
        crowd.size += figure->medium == MEDIUM_PLAYER && may_join(figure, i);
    }
    return crowd;
}

static bool is_outlined(const Crowd *crowd) {
    return crowd->size <= MOST_OUTLINED;
}

static Paint tinted(const Crowd *crowd, Coat coat, int tint) {
    if (is_outlined(crowd)) {
        return coat.fill;
    }
    if (coat.is_given) {
        Paint paper = crowd->figure->palette.paper;
        return paint_mix(coat.fill, paper, PALEST_GIVEN_TINT * (1 - TINTS[tint]));
    }
    return paint_faded(paint_mix(coat.fill, coat.hue, TINTS[tint]), 1);
}

static Batch *find_batch(const Crowd *crowd, Paint fill) {
    for (int i = 0; i < crowd->batch_count; i++) {
        if (paint_equals(crowd->batches[i].awake->fill, fill)) {
            return &crowd->batches[i];
        }
    }
    return NULL;
}

bool crowd_takes(const Crowd *crowd, int body) {
    if (crowd->size <= MOST_ELEMENTS || !may_join(crowd->figure, body)) {
        return false;
    }
    return crowd->batch_count < MOST_BATCHES ||
           find_batch(crowd, tinted(crowd, crowd->figure->coats[body], 0));
}

static Node *add_path(const Crowd *crowd, int body, Coat coat, Paint fill) {
    Node *path = node_add(crowd->figure->layers[LAYER_BODIES], "path");
    path->of_body = true;
    node_fill(path, fill);
    if (is_outlined(crowd)) {
        node_stroke(path, coat.outline, min_of(outline_width(crowd->figure, body), 1));
    }
    return path;
}

static Node *path_for(Crowd *crowd, int body, Coat coat, int tint) {
    Paint fill = tinted(crowd, coat, tint);
    const Batch *known = find_batch(crowd, fill);
    if (known) {
        return known->awake;
    }
    Arena *arena = crowd->figure->arena;
    Batch batch = {add_path(crowd, body, coat, fill), {{.arena = arena}, {.arena = arena}}};
    NODE_SET(add_path(crowd, body, coat, fill), "opacity", "$", DIMMED_OPACITY);
    ARENA_APPEND(arena, crowd->batches, crowd->batch_count, batch);
    return batch.awake;
}

static void add_part(Arena *arena, Costume *costume, Node *path, Outline outline) {
    Part part = {path, outline.radius, outline.points, outline.point_count};
    ARENA_APPEND(arena, costume->parts, costume->part_count, part);
}

static int tint_count(const Crowd *crowd) {
    return is_outlined(crowd) ? 1 : TINT_COUNT;
}

void crowd_add_costumes(Crowd *crowd, int body, Costume costume) {
    Figure *figure = crowd->figure;
    const CastBody *cast_body = &figure->cast->bodies[body];
    Outline spoke = outline_of_spoke(figure, body);
    for (int tint = 0; tint < tint_count(crowd); tint++) {
        Costume tinted_costume = costume;
        for (int i = 0; i < cast_body->shape_count; i++) {
            Node *path = path_for(crowd, body, coat_of_shape(figure, body, i), tint);
            Outline outline = outline_of_shape(figure, &cast_body->shapes[i]);
            add_part(figure->arena, &tinted_costume, path, outline);
            if (spoke.point_count > 0 && is_outlined(crowd)) {
                add_part(figure->arena, &tinted_costume, path, spoke);
            }
        }
        ARENA_APPEND(figure->arena, figure->drawing->costumes, figure->drawing->costume_count,
                     tinted_costume);
    }
}

int crowd_tint_of(const Crowd *crowd, int body) {
    uint64_t mixed = (body + UINT64_C(1)) * SCATTER;
    mixed = (mixed ^ mixed >> 32) * SCATTER;
    return (int)((mixed >> 32) % tint_count(crowd));
}

static void draw_member(Crowd *crowd, const Costume *costume, const FrameBody *body) {
    Placement on_stage = {to_stage(crowd->figure, body->position),
                          rotation_from_angle(-body->angle)};
    for (int i = 0; i < costume->part_count; i++) {
        const Part *part = &costume->parts[i];
        Vec2 points[MP_MAX_POLYGON_VERTICES];
        for (int k = 0; k < part->point_count; k++) {
            points[k] = placement_apply(on_stage, part->points[k]);
        }
        Outline outline = {points, part->point_count, part->radius,
                           .closed = part->point_count > 2};
        outline_write(&find_batch(crowd, part->path->fill)->outlines[body->asleep], outline);
    }
}

void crowd_draw(Crowd *crowd, const Frame *frame) {
    const Drawing *drawing = crowd->figure->drawing;
    for (int i = 0; i < frame->present_count; i++) {
        int body = frame->present[i];
        draw_member(crowd, &drawing->costumes[drawing->actors[body].costume], &frame->bodies[body]);
    }
    for (int i = 0; i < crowd->batch_count; i++) {
        Batch *batch = &crowd->batches[i];
        node_set(batch->awake, "d", text_string(&batch->outlines[0]));
        node_set(batch->awake->next, "d", text_string(&batch->outlines[1]));
    }
}

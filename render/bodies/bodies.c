#include "bodies.h"

#include "coats.h"
#include "ground.h"
#include "outline.h"
#include <string.h>

#define SENSOR_WIDTH 1.5
#define SENSOR_DASHES "5 3"

#define BELT_WIDTH 3.0
#define BELT_DASHES "8 8"

static Node *group_for(Bodies *bodies, int body) {
    const Figure *figure = bodies->figure;
    Coat coat = figure->coats[body];
    double width = outline_width(figure, body);
    Node *layer = figure->layers[is_static(figure, body) ? LAYER_GROUND : LAYER_BODIES];
    Node *group = bodies->group;
    if (!group || group != layer->last_child || !paint_equals(group->fill, coat.fill) ||
        bodies->group_width != width) {
        bodies->group = node_add(layer, "g");
        bodies->group_width = width;
        node_fill(bodies->group, coat.fill);
        node_stroke(bodies->group, coat.outline, width);
    }
    return bodies->group;
}

static bool is_stroke(mp_shape_kind kind, double radius) {
    return shape_is_line(kind) && radius == 0;
}

static bool is_belt(const SceneShape *shape) {
    return shape->surface_speed != 0 && !is_stroke(shape->kind, shape->radius);
}

/* Dashes that run round a conveyor's outline at the speed of its surface. */
static void draw_belt(const Figure *figure, Node *parent, const Text *outline, double speed) {
    Node *belt = node_add_path(parent, outline);
    node_fill(belt, NO_PAINT);
    node_stroke(belt, palette_shade(&figure->palette, SHADE_MUTED), BELT_WIDTH);
    node_set(belt, "stroke-dasharray", BELT_DASHES);
    Notation notation = {"stroke-dashoffset", NULL, "$"};
    Drive *offset = figure_drive(figure, belt, notation, figure->tolerance);
    for (int frame = 0; frame <= figure->drawing->last_frame; frame++) {
        double travel = -to_pixels(figure, speed) * figure_time_of(figure, frame);
        drive_add(offset, frame, &travel);
    }
}

static void draw_shape(const Figure *figure, Node *parent, int body, int index) {
    const CastShape *shape = &figure->cast->bodies[body].shapes[index];
    Text path = {.arena = figure->arena};
    bool is_speck = outline_write_speck(&path, figure, body);
    if (!is_speck && is_static(figure, body)) {
        outline_write(&path, ground_outline(figure, body, index));
    } else if (!is_speck) {
        outline_write(&path, outline_of_shape(figure, shape));
        outline_write(&path, outline_of_spoke(figure, body));
    }
    Node *node = node_add_path(parent, &path);
    Coat coat = coat_of_shape(figure, body, index);
    if (shape->is_sensor) {
        node_fill(node, NO_PAINT);
        node_stroke(node, coat.hue, SENSOR_WIDTH);
        node_set(node, "stroke-dasharray", SENSOR_DASHES);
    } else if (is_stroke(shape->kind, shape->radius)) {
        node_fill(node, NO_PAINT);
        node_stroke(node, coat.hue, POLYLINE_WIDTH);
    } else if (written_shape(figure, body, index)->color.given) {
        node_fill(node, coat.fill);
        node_stroke(node, coat.outline, outline_width(figure, body));
    }
    if (is_belt(written_shape(figure, body, index))) {
        draw_belt(figure, parent, &path, written_shape(figure, body, index)->surface_speed);
    }
}

/* A body that carries nothing is one bare path. */
static Node *draw_body(Bodies *bodies, int body) {
    const Figure *figure = bodies->figure;
    bool is_jointed = figure->survey->bodies[body].is_jointed;
    int shape_count = figure->cast->bodies[body].shape_count;
    Node *group = group_for(bodies, body);
    bool is_bare = shape_count == 1 && !is_jointed && !is_belt(written_shape(figure, body, 0));
    Node *parent = is_bare ? group : node_add(group, "g");
    for (int i = 0; i < shape_count; i++) {
        draw_shape(figure, parent, body, i);
    }
    return group->last_child;
}

static bool look_alike(const Figure *figure, int a, int b) {
    const CastBody *first = &figure->cast->bodies[a];
    const CastBody *second = &figure->cast->bodies[b];
    bool alike = first->shape_count == second->shape_count &&
                 outline_has_spoke(figure, a) == outline_has_spoke(figure, b);
    for (int i = 0; alike && i < first->shape_count; i++) {
        const CastShape *one = &first->shapes[i];
        const CastShape *other = &second->shapes[i];
        alike = one->radius == other->radius && one->point_count == other->point_count &&
                memcmp(one->points, other->points, one->point_count * sizeof(Vec2)) == 0 &&
                paint_equals(coat_of_shape(figure, a, i).fill, coat_of_shape(figure, b, i).fill);
    }
    return alike;
}

static void start_tracks(const Figure *figure, int body, double reach) {
    Actor *actor = &figure->drawing->actors[body];
    bool moves = !is_static(figure, body);
    actor->position = figure_drive_position(figure, moves ? actor->node : NULL);
    actor->turn = figure_drive_turn(figure, moves ? actor->node : NULL, reach);
    actor->timeline = timeline_create(figure->arena);
    if (actor->node) {
        actor->node->of_body = true;
        actor->node->timeline = actor->timeline;
    }
}

Bodies bodies_create(Figure *figure) {
    Drawing *drawing = figure->drawing;
    Bodies bodies = {figure, .crowd = crowd_create(figure)};
    int first_costume = 0;
    bool was_in_crowd = false;
    for (int i = 0; i < figure->cast->body_count; i++) {
        Actor *actor = &drawing->actors[i];
        bool in_crowd = crowd_takes(&bodies.crowd, i);
        if (!in_crowd && figure->scene->bodies[i].looks.visible && figure->survey->bodies[i].seen) {
            actor->node = draw_body(&bodies, i);
        }
        double reach = reach_in_pixels(figure, i);
        start_tracks(figure, i, reach);
        if (figure->arena->exhausted) {
            break;
        }
        if (i == 0 || in_crowd != was_in_crowd || !look_alike(figure, i - 1, i)) {
            first_costume = drawing->costume_count;
            Costume costume = {.reach = reach, .turn_unit = actor->turn->tracks->unit};
            if (in_crowd) {
                crowd_add_costumes(&bodies.crowd, i, costume);
            } else {
                ARENA_APPEND(figure->arena, drawing->costumes, drawing->costume_count, costume);
            }
        }
        actor->costume = first_costume + (in_crowd ? crowd_tint_of(&bodies.crowd, i) : 0);
        was_in_crowd = in_crowd;
    }
    ground_hatch(figure);
    return bodies;
}

void bodies_add_frame(Bodies *bodies, const Frame *frame) {
    const Figure *figure = bodies->figure;
    for (int i = 0; i < frame->present_count; i++) {
        const FrameBody *body = &frame->bodies[frame->present[i]];
        Actor *actor = &figure->drawing->actors[frame->present[i]];
        double degrees = -body->angle * DEGREES_A_RADIAN;
        drive_add_point(actor->position, frame->index, to_stage(figure, body->position));
        drive_add(actor->turn, frame->index, &degrees);
        timeline_mark(actor->timeline, frame->index, body->asleep ? DIMMED : SHOWN);
    }
    if (frame->index == 0) {
        crowd_draw(&bodies->crowd, frame);
    }
}

void bodies_finish(Bodies *bodies) {
    const Figure *figure = bodies->figure;
    for (int i = 0; i < figure->cast->body_count; i++) {
        Actor *actor = &figure->drawing->actors[i];
        drive_finish(actor->position);
        drive_finish(actor->turn);
        timeline_finish(actor->timeline, figure->drawing->last_frame);
    }
}

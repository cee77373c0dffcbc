#include "arrows.h"

/* Half of it shows, as an edge of paper that parts an arrow from a body of its own colour. */
#define RIM_WIDTH 3.0

/* An element that shows one vector after another. */
typedef struct Arrow {
    ArrowKind kind;
    int source;     /* of the force that it shows now */
    int next_frame; /* the one after it was last shown */
    Node *node;
    Drive *position, *turn, *outline;
    double heading;
    struct Arrow *next;
} Arrow;

Arrows arrows_create(const Figure *figure, Placer *placer) {
    Arrows arrows = {.figure = figure, .placer = placer};
    arrows.of_body = ARENA_NEW(figure->arena, Arrow *, figure->cast->body_count);
    for (int kind = 0; kind < ARROW_KIND_COUNT; kind++) {
        arrows.styles[kind] = arrow_style(figure, (ArrowKind)kind);
        arrows.groups[kind] = node_add(figure->layers[LAYER_ARROWS], "g");
        node_fill(arrows.groups[kind], arrows.styles[kind].paint);
        node_stroke(arrows.groups[kind], figure->palette.paper, RIM_WIDTH);
        node_set(arrows.groups[kind], "paint-order", "stroke");
    }
    return arrows;
}

static Arrow *make_arrow(const Arrows *arrows, ArrowKind kind) {
    const Figure *figure = arrows->figure;
    Arrow *arrow = ARENA_NEW(figure->arena, Arrow, 1);
    if (!arrow) {
        return NULL;
    }
    arrow->kind = kind;
    arrow->node = node_add(arrows->groups[kind], "path");
    arrow->position = figure_drive_position(figure, arrow->node);
    arrow->turn = figure_drive_turn(figure, arrow->node, usual_arrow_length(figure));
    arrow->outline =
        figure_drive(figure, arrow->node, DRIVE_PATH(ARROW_OUTLINE), figure->tolerance);
    return arrow;
}

/* The arrow that showed this vector in the last frame, or an idle one, or a new one, or NULL. */
static Arrow *find_arrow(Arrows *arrows, Reading reading, int frame) {
    ArrowKind kind = reading.kind;
    Arrow *idle = NULL;
    Arrow **end = &arrows->of_body[reading.body];
    for (; *end; end = &(*end)->next) {
        Arrow *arrow = *end;
        if (arrow->kind == kind && arrow->source == reading.source && arrow->next_frame <= frame) {
            return arrow;
        }
        if (arrow->kind == kind && arrow->next_frame < frame) {
            idle = arrow;
        }
    }
    if (!idle) {
        idle = make_arrow(arrows, kind);
        *end = idle;
    }
    return idle;
}

/* An arrow that reverses shrinks through nothing to a negative length, and does not swing round. */
static void point_arrow(Arrow *arrow, int frame, Vec2 tail, Vec2 vector) {
    arrow->heading = heading_near(vector, arrow->heading, WHOLE_TURN / 2);
    double whole_heading = heading_near(vector, arrow->heading, WHOLE_TURN);
    double sign = fabs(whole_heading - arrow->heading) < WHOLE_TURN / 4 ? 1 : -1;
    double length = vec_length(vector);
    double neck = sign * max_of(length - ARROW_HEAD_LENGTH, 0);
    drive_add_point(arrow->position, frame, tail);
    drive_add(arrow->turn, frame, &arrow->heading);
    drive_add(arrow->outline, frame, (const double[]){neck, sign * length, neck});
    timeline_mark(node_timeline(arrow->node), frame, SHOWN);
    arrow->next_frame = frame + 1;
}

static void show(void *context, Reading reading) {
    Arrows *arrows = context;
    Vec2 tail = to_stage(arrows->figure, reading.point);
    Arrow *arrow = find_arrow(arrows, reading, arrows->frame);
    if (arrow) {
        arrow->source = reading.source;
        point_arrow(arrow, arrows->frame, tail, reading.vector);
    }
    placer_avoid_line(arrows->placer, tail, vec_add(tail, reading.vector));
}

void arrows_add_frame(Arrows *arrows, const Frame *frame) {
    arrows->frame = frame->index;
    if (arrows->figure->survey->has_arrows) {
        arrows_read(arrows->figure, arrows->styles, frame, show, arrows);
    }
}

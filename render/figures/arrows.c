#include "arrows.h"

#include "arrow_styles.h"

/* The force of an impact is cut off at this many usual lengths. */
#define LONGEST_ARROW 2.0

#define RIM_WIDTH 0.8

/* Symbols would be clutter on more bodies than this, and on arrows that are mere stubs. */
#define MOST_LETTERED_BODIES 4
#define LEAST_LETTERED_LENGTH 14.0
#define SYMBOL_LOYALTY 1.2

/* An element that shows one vector after another. */
typedef struct Arrow {
    ArrowKind kind;
    int source;     /* of the force that it shows now */
    int next_frame; /* the one after it was last shown */
    Node *node;
    Drive *position, *turn, *outline;
    double heading;
    Vec2 tail, vector; /* in the last frame that it was shown */
    Tag symbol;        /* without a node when there is none */
    struct Arrow *next;
} Arrow;

struct Arrows {
    const Figure *figure;
    ArrowStyle styles[ARROW_KIND_COUNT];
    Node *groups[ARROW_KIND_COUNT];
    Node *symbols; /* NULL when there are none */
    int *bodies;   /* those that have arrows */
    int body_count;
    Arrow **of_body; /* lists */
};

Arrows *arrows_create(const Figure *figure) {
    Arrows *arrows = POOL_NEW(figure->pool, Arrows, 1);
    arrows->figure = figure;
    arrows->of_body = POOL_NEW(figure->pool, Arrow *, figure->cast->body_count);
    for (int i = 0; i < figure->cast->body_count; i++) {
        if (figure->scene->bodies[i].looks.arrows != 0) {
            POOL_APPEND(figure->pool, arrows->bodies, arrows->body_count, i);
        }
    }
    for (int kind = 0; kind < ARROW_KIND_COUNT; kind++) {
        arrows->styles[kind] = arrow_style(figure, (ArrowKind)kind);
        arrows->groups[kind] = node_add(figure->layers[LAYER_ARROWS], "g");
        node_fill(arrows->groups[kind], arrows->styles[kind].paint);
        node_stroke(arrows->groups[kind], figure->palette.paper, RIM_WIDTH);
    }
    if (arrows->body_count <= MOST_LETTERED_BODIES) {
        arrows->symbols = lettering_add_haloed_group(figure, figure->layers[LAYER_LETTERING]);
        node_set(arrows->symbols, "font-style", "italic");
    }
    return arrows;
}

static Arrow *make_arrow(const Arrows *arrows, ArrowKind kind) {
    const Figure *figure = arrows->figure;
    const ArrowStyle *style = &arrows->styles[kind];
    Arrow *arrow = POOL_NEW(figure->pool, Arrow, 1);
    arrow->kind = kind;
    arrow->node = node_add(arrows->groups[kind], "path");
    arrow->position = figure_drive_position(figure, arrow->node);
    arrow->turn = figure_drive_turn(figure, arrow->node, usual_arrow_length(figure));
    arrow->outline =
        figure_drive(figure, arrow->node, DRIVE_PATH(ARROW_OUTLINE), figure->tolerance);
    if (arrows->symbols) {
        Lettering lettering = {style->symbol, LABEL_SIZE, NO_WRAPPING, ALIGN_CENTER,
                               palette_lettering(&figure->palette, style->paint)};
        arrow->symbol = tag_create(figure, arrows->symbols, lettering, SYMBOL_LOYALTY);
    }
    return arrow;
}

/* The arrow that showed this vector in the last frame, or an idle one, or a new one. */
static Arrow *find_arrow(Arrows *arrows, int body, ArrowKind kind, int source, int frame) {
    Arrow *idle = NULL;
    Arrow **end = &arrows->of_body[body];
    for (; *end; end = &(*end)->next) {
        Arrow *arrow = *end;
        if (arrow->kind == kind && arrow->source == source && arrow->next_frame <= frame) {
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
    idle->source = source;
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
    arrow->tail = tail;
    arrow->vector = vector;
}

/* One vector to show, in the world's units. */
typedef struct Reading {
    int body;
    ArrowKind kind;
    int source;
    Vec2 point, value;
} Reading;

static void show(Arrows *arrows, int frame, Placer *placer, Reading reading) {
    const Figure *figure = arrows->figure;
    double size = vec_length(reading.value);
    double length = size * arrows->styles[reading.kind].scale;
    if (!(length >= LEAST_ARROW_LENGTH && isfinite(length))) {
        return;
    }
    length = min_of(length, LONGEST_ARROW * usual_arrow_length(figure));
    Vec2 vector = vec_scale((Vec2){reading.value.x, -reading.value.y}, length / size);
    Vec2 tail = to_stage(figure, reading.point);
    point_arrow(find_arrow(arrows, reading.body, reading.kind, reading.source, frame), frame, tail,
                vector);
    placer_avoid_line(placer, tail, vec_add(tail, vector));
}

void arrows_add_frame(Arrows *arrows, const Frame *frame, Placer *placer) {
    for (int i = 0; i < arrows->body_count; i++) {
        int index = arrows->bodies[i];
        const FrameBody *body = &frame->bodies[index];
        unsigned wanted = body->present ? arrows->figure->scene->bodies[index].looks.arrows : 0;
        if (wanted & SCENE_ARROW_VELOCITY) {
            show(arrows, frame->index, placer,
                 (Reading){index, ARROW_VELOCITY, 0, body->position, body->velocity});
        }
        if (wanted & SCENE_ARROW_ACCELERATION) {
            show(arrows, frame->index, placer,
                 (Reading){index, ARROW_ACCELERATION, 0, body->position, body->acceleration});
        }
    }
    for (int i = 0; i < frame->force_count; i++) {
        const FrameForce *force = &frame->forces[i];
        show(arrows, frame->index, placer,
             (Reading){force->body, (ArrowKind)force->kind, force->source, force->point,
                       force->force});
    }
}

void arrows_add_symbols(Arrows *arrows, const Frame *frame, Placer *placer) {
    for (int i = 0; arrows->symbols && i < arrows->body_count; i++) {
        for (Arrow *arrow = arrows->of_body[arrows->bodies[i]]; arrow; arrow = arrow->next) {
            double length = vec_length(arrow->vector);
            if (arrow->next_frame > frame->index && length >= LEAST_LETTERED_LENGTH) {
                Box tip = box_of_disc(vec_add(arrow->tail, arrow->vector), 0);
                placer_put_beside(placer, &arrow->symbol, tip,
                                  vec_scale(arrow->vector, 1 / length));
            }
        }
    }
}

#include "arrows.h"

/* Half of it shows, as an edge of paper that parts an arrow from a body of its own colour. */
#define RIM_WIDTH 3.0

#define BAR_THICKNESS 3.0
#define COMPONENT_OPACITY 0.75

/* An element that shows one vector after another. */
typedef struct Arrow {
    ArrowRole role; /* of the vector that it shows now */
    int next_frame; /* the one after it was last shown */
    Node *node;
    Drive *position, *turn, *outline;
    double heading;
    struct Arrow *next;
} Arrow;

Arrows arrows_create(const Figure *figure, Placer *placer) {
    Arrows arrows = {.figure = figure, .placer = placer};
    arrows.of_body = ARENA_NEW(figure->arena, Arrow *, figure->cast->body_count);
    arrow_styles_choose(figure, arrows.styles);
    /* Components lie behind, and of whole vectors the net force. */
    Node *layer = figure->layers[LAYER_ARROWS];
    arrows.components = node_add_group(layer, "mp-components");
    NODE_SET(arrows.components, "fill-opacity", "$", COMPONENT_OPACITY);
    for (int i = -1; i < ARROW_KIND_COUNT; i++) {
        int kind = i < 0 ? ARROW_NET : i;
        if (i != ARROW_NET && arrows.styles[kind].scale > 0) {
            Node *group = node_add(layer, "g");
            node_set(group, "data-arrows", arrows.styles[kind].name);
            node_fill(group, arrows.styles[kind].paint);
            node_stroke(group, figure->palette.paper, RIM_WIDTH);
            node_set(group, "paint-order", "stroke");
            arrows.groups[kind] = group;
        }
    }
    return arrows;
}

static Arrow *make_arrow(const Arrows *arrows, ArrowRole role) {
    Figure figure = *arrows->figure;
    Arrow *arrow = ARENA_NEW(figure.arena, Arrow, 1);
    if (!arrow) {
        return NULL;
    }
    bool is_whole = role.component == WHOLE_VECTOR;
    Node *group = is_whole ? arrows->groups[role.kind] : arrows->components;
    arrow->node = node_add(group, "path");
    Paint paint = role_paint(&figure, role, arrows->styles[role.kind].paint);
    if (!paint_equals(paint, group->fill)) {
        node_fill(arrow->node, paint);
    }
    figure.tolerance = coarse_tolerance(&figure);
    arrow->position = figure_drive_position(&figure, arrow->node);
    arrow->turn = figure_drive_turn(&figure, arrow->node, usual_arrow_length(&figure));
    Notation outline = DRIVE_PATH(is_whole ? ARROW_OUTLINE : THIN_ARROW_OUTLINE);
    arrow->outline = figure_drive(&figure, arrow->node, outline, figure.tolerance);
    return arrow;
}

/* The arrow that showed this vector in the last frame, or an idle one, or a new one, or NULL. */
static Arrow *find_arrow(Arrows *arrows, Reading reading, int frame) {
    Arrow *idle = NULL;
    Arrow **end = &arrows->of_body[reading.body];
    for (; *end; end = &(*end)->next) {
        Arrow *arrow = *end;
        bool is_alike = roles_are_alike(arrow->role, reading.role);
        if (is_alike && arrow->role.source == reading.role.source && arrow->next_frame <= frame) {
            return arrow;
        }
        if (is_alike && arrow->next_frame < frame) {
            idle = arrow;
        }
    }
    if (!idle) {
        idle = make_arrow(arrows, reading.role);
        *end = idle;
    }
    return idle;
}

/* An arrow that reverses shrinks through nothing to a negative length, and does not swing round.
 * One that is cut short ends in a bar. */
static void point_arrow(Arrow *arrow, int frame, Vec2 tail, Vec2 vector, bool is_cut) {
    arrow->heading = heading_near(vector, arrow->heading, WHOLE_TURN / 2);
    double whole_heading = heading_near(vector, arrow->heading, WHOLE_TURN);
    double sign = fabs(whole_heading - arrow->heading) < WHOLE_TURN / 4 ? 1 : -1;
    double length = vec_length(vector);
    double neck = sign * max_of(length - (is_cut ? BAR_THICKNESS : ARROW_HEAD_LENGTH), 0);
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
        arrow->role = reading.role;
        point_arrow(arrow, arrows->frame, tail, reading.vector, reading.is_cut);
    }
    placer_avoid_line(arrows->placer, tail, vec_add(tail, reading.vector));
}

void arrows_add_frame(Arrows *arrows, const Frame *frame) {
    arrows->frame = frame->index;
    if (arrows->figure->survey->has_arrows) {
        arrows_read(arrows->figure, arrows->styles, frame, show, arrows);
    }
}

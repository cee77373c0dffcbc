#include "marks.h"

#define STROKE_WIDTH 1.5
#define ARROW_WIDTH 2.5
#define DASHES "7 5"

/* Heads whose tips are at the origin, pointing along x. */
#define ARROW_HEAD "M0 0L-13-5.5V5.5Z"
#define HEAD_LENGTH 12.0
#define DIMENSION_HEAD "M0 0L-10-3.5V3.5ZM-.7-7H.7V7H-.7Z"

/* An angle's side that is a bare direction is drawn this many radii long. */
#define SIDE_LENGTH 1.7

/* Strokes are cut off this many stages away, where a rasteriser would lose them or their dashes. */
#define FARTHEST_STAGES 20.0

/* Each piece lies along x in a group that is moved and turned. */
typedef struct Piece {
    Drive *position, *turn, *shape;
    double heading;
} Piece;

typedef struct DrawnMark {
    Timeline *timeline;
    Piece stroke;  /* the line or the arc */
    Piece ends[2]; /* heads, or an angle's sides; by SCENE_FROM and SCENE_TO */
} DrawnMark;

static bool is_fixed_alike(const ScenePlace *a, const ScenePlace *b) {
    bool moves =
        a->kind == SCENE_PLACE_BODY || a->kind == SCENE_PLACE_POINT || live_vector_changes(&a->at);
    return a->kind == SCENE_PLACE_NONE ||
           (!moves && a->at.x.number == b->at.x.number && a->at.y.number == b->at.y.number);
}

bool mark_is_common(const Figure *figures, int mark) {
    const SceneMark *first = &figures->scene->marks.items[mark];
    bool is_common = true;
    for (int run = 1; run < figures->album->hue_count; run++) {
        const SceneMark *other = &figures[run].scene->marks.items[mark];
        for (int i = 0; i < SCENE_MARK_PLACES; i++) {
            is_common &= is_fixed_alike(&first->places[i], &other->places[i]);
        }
    }
    return is_common;
}

Paint mark_paint(const Figure *figure, const SceneMark *mark, bool is_common) {
    const Palette *palette = &figure->palette;
    Paint usual =
        mark->kind == SCENE_MARK_ARROW ? palette->ink : palette_shade(palette, SHADE_MUTED);
    return is_common ? palette_line(palette, mark->color, usual) : figure->hue;
}

static Piece start_piece(const Figure *figure, Node *node, double reach) {
    Drive *position = figure_drive_position(figure, node);
    return (Piece){position, figure_drive_turn(figure, node, reach), NULL, 0};
}

static Piece add_head(const Figure *figure, Node *group, const char *outline) {
    Node *head = node_add(group, "path");
    node_set(head, "d", outline);
    node_fill(head, group->stroke);
    node_stroke(head, NO_PAINT, 0);
    return start_piece(figure, head, HEAD_LENGTH);
}

/* An arc is the first dash of a circle, since that can be animated through half a turn. */
static void draw_angle(const Figure *figure, const SceneMark *mark, Node *group, DrawnMark *drawn) {
    Node *arc = node_add(group, "circle");
    NODE_SET(arc, "r", "$", ARC_RADIUS);
    drawn->stroke = start_piece(figure, arc, ARC_RADIUS);
    drawn->stroke.shape =
        figure_drive(figure, arc, (Notation){"stroke-dasharray", NULL, "$ 999"}, figure->tolerance);
    for (int side = SCENE_FROM; side <= SCENE_TO; side++) {
        if (mark->places[side].kind == SCENE_PLACE_DIRECTION || mark->is_dashed) {
            Node *line = node_add(group, "path");
            NODE_SET(line, "d", "M0 0H$", SIDE_LENGTH * ARC_RADIUS);
            drawn->ends[side] = start_piece(figure, line, SIDE_LENGTH * ARC_RADIUS);
        }
    }
}

static DrawnMark draw_mark(const Figure *figure, const SceneMark *mark, bool is_common) {
    Node *group = node_add_group(figure->layers[LAYER_MARKS], "mp-mark");
    node_stroke(group, mark_paint(figure, mark, is_common),
                mark->kind == SCENE_MARK_ARROW ? ARROW_WIDTH : STROKE_WIDTH);
    if (mark->is_dashed) {
        node_set(group, "stroke-dasharray", DASHES);
    }
    DrawnMark drawn = {.timeline = node_timeline(group)};
    if (mark->kind == SCENE_MARK_ANGLE) {
        draw_angle(figure, mark, group, &drawn);
        return drawn;
    }
    drawn.stroke.shape =
        figure_drive(figure, node_add(group, "path"), DRIVE_PATH("M$ $L$ $"), figure->tolerance);
    if (mark->kind == SCENE_MARK_DIMENSION) {
        drawn.ends[SCENE_FROM] = add_head(figure, group, DIMENSION_HEAD);
        drawn.ends[SCENE_TO] = add_head(figure, group, DIMENSION_HEAD);
    } else if (mark->kind == SCENE_MARK_ARROW) {
        drawn.ends[SCENE_TO] = add_head(figure, group, ARROW_HEAD);
    }
    return drawn;
}

Marks marks_create(const Figure *figure, const Figure *figures) {
    const SceneMarks *written = &figure->scene->marks;
    Marks marks = {figure, ARENA_NEW(figure->arena, DrawnMark, written->count)};
    for (int i = 0; marks.drawn && i < written->count; i++) {
        marks.drawn[i] = draw_mark(figure, &written->items[i], mark_is_common(figures, i));
    }
    return marks;
}

static void put_piece(Piece *piece, int frame, Vec2 at, Vec2 direction) {
    piece->heading = heading_near(direction, piece->heading, WHOLE_TURN);
    drive_add_point(piece->position, frame, at);
    drive_add(piece->turn, frame, &piece->heading);
}

static void show_angle(const Figure *figure, const SceneMark *mark, const FrameBody *places,
                       DrawnMark *drawn, int frame, Placer *placer) {
    Vec2 center = to_stage(figure, places[SCENE_CENTER].position);
    for (int side = SCENE_FROM; side <= SCENE_TO; side++) {
        Vec2 direction = direction_on_stage(side_of_angle(mark, places, side));
        put_piece(&drawn->ends[side], frame, center, direction);
        placer_avoid_line(placer, center, vec_advance(center, direction, SIDE_LENGTH * ARC_RADIUS));
    }
    /* A circle runs clockwise. */
    double turn = turn_of_angle(mark, places);
    double start = side_of_angle(mark, places, turn > 0 ? SCENE_TO : SCENE_FROM);
    put_piece(&drawn->stroke, frame, center, direction_on_stage(start));
    drive_add(drawn->stroke.shape, frame,
              (const double[]){max_of(fabs(turn) * ARC_RADIUS, 2 * figure->tolerance)});
}

/* The end of a stroke, brought along it to within `reach` of where it passes `middle`. */
static Vec2 within_reach(Vec2 end, Vec2 along, Vec2 middle, double reach) {
    double beyond = vec_dot(vec_sub(end, middle), along);
    return vec_advance(end, along, clamp(beyond, -reach, reach) - beyond);
}

static void show_line(const Figure *figure, const SceneMark *mark, const FrameBody *places,
                      DrawnMark *drawn, int frame, Placer *placer) {
    Vec2 from = to_stage(figure, places[SCENE_FROM].position);
    Vec2 to = to_stage(figure, places[SCENE_TO].position);
    Vec2 along = vec_unit_or(vec_sub(to, from), (Vec2){1, 0});
    double reach =
        box_longer_side(figure->ever_seen) + FARTHEST_STAGES * box_longer_side(figure->stage);
    from = within_reach(from, along, box_center(figure->ever_seen), reach);
    to = within_reach(to, along, box_center(figure->ever_seen), reach);
    double length = vec_length(vec_sub(to, from));
    if (length < 1 && mark->kind != SCENE_MARK_LINE) {
        return;
    }
    put_piece(&drawn->ends[SCENE_FROM], frame, from, vec_negate(along));
    put_piece(&drawn->ends[SCENE_TO], frame, to, along);
    placer_avoid_line(placer, from, to);
    if (mark->kind == SCENE_MARK_ARROW) {
        to = vec_advance(to, along, -min_of(HEAD_LENGTH, length));
    }
    drive_add(drawn->stroke.shape, frame, (const double[]){from.x, from.y, to.x, to.y});
    timeline_mark(drawn->timeline, frame, SHOWN);
}

void marks_add_frame(const Marks *marks, const Frame *frame, Placer *placer) {
    const Figure *figure = marks->figure;
    for (int i = 0; i < figure->scene->marks.count; i++) {
        const SceneMark *mark = &figure->scene->marks.items[i];
        const FrameBody *places = &frame->bodies[seen_place(figure->scene, i, 0)];
        if (places->present && mark->kind == SCENE_MARK_ANGLE) {
            show_angle(figure, mark, places, &marks->drawn[i], frame->index, placer);
            timeline_mark(marks->drawn[i].timeline, frame->index, SHOWN);
        } else if (places->present) {
            show_line(figure, mark, places, &marks->drawn[i], frame->index, placer);
        }
    }
}

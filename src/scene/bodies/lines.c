/* The keys of polylines and curves. */
#include "bodies/pen.h"
#include "sections/sections.h"
#include <base/elementary.h>

static bool coincide(Vec2 a, Vec2 b) {
    return vec_length(vec_sub(a, b)) < SMALLEST_SIZE;
}

/* The points of a polyline, each different from the last. */
static Polyarc read_points(Fields *fields, Placement placement) {
    Value typed = field_value(fields, KEY_POINTS);
    Vec2 *points = ARENA_NEW(&fields->loader->arena, Vec2, typed.count);
    Polyarc line = {points, .closed = field_switch(fields, KEY_CLOSED)};
    fields->failed |= !points;
    for (int i = 0; points && i < typed.count; i++) {
        points[line.point_count] = placed(placement, typed.points[i]);
        line.point_count +=
            i == 0 || !coincide(points[line.point_count], points[line.point_count - 1]);
    }
    while (line.closed && line.point_count > 1 &&
           coincide(points[0], points[line.point_count - 1])) {
        line.point_count--;
    }
    if (!fields->failed && line.point_count < 2 + line.closed) {
        field_fail(fields, KEY_POINTS,
                   "a polyline needs at least two different points, and a closed one three");
    }
    return line;
}

static Vec2 chord_of(const Polyarc *line, int index) {
    return vec_sub(line->points[(index + 1) % line->point_count], line->points[index]);
}

/* The natural cubic spline, whose parameter is the distance along the chords. Each round of Gauss
 * and Seidel's method at least halves the error of its slopes. */
static void draw_spline(Pen *pen, const Polyarc *line) {
    enum { ROUNDS = 54 };
    int count = line->point_count;
    Vec2 *slopes = ARENA_NEW(&pen->fields->loader->arena, Vec2, count);
    reading_charge(&pen->reading, (int64_t)count * ROUNDS);
    for (int turn = 0; slopes && pen_is_well(pen) && turn < ROUNDS * count; turn++) {
        int i = turn % count;
        const int spans[] = {(i + count - 1) % count, i};
        Vec2 sum = {0, 0};
        double weight = 0;
        for (int k = 0; k < 2; k++) {
            if (spans[k] < polyarc_count(line)) {
                Vec2 chord = chord_of(line, spans[k]);
                double inverse = 1 / vec_length(chord);
                Vec2 beside = slopes[(spans[k] + k) % count];
                sum = vec_advance(sum, vec_sub(vec_scale(chord, 3 * inverse), beside), inverse);
                weight += 2 * inverse;
            }
        }
        slopes[i] = vec_scale(sum, 1 / weight);
    }
    for (int i = 0; slopes && i < polyarc_count(line); i++) {
        int next = (i + 1) % count;
        double third = vec_length(chord_of(line, i)) / 3;
        pen_cubic(pen, vec_advance(line->points[i], slopes[i], third),
                  vec_advance(line->points[next], slopes[next], -third), line->points[next]);
    }
}

static void draw_points(Pen *pen) {
    Polyarc line = read_points(pen->fields, IN_PLACE);
    bool is_smooth = field_switch(pen->fields, KEY_SMOOTH);
    if (is_smooth && line.point_count > MAX_CURVE_SEGMENTS) {
        field_fail(pen->fields, KEY_POINTS, "too many points: the limit for a spline is %d",
                   MAX_CURVE_SEGMENTS);
    }
    if (!pen_is_well(pen)) {
        return;
    }
    pen_move(pen, line.points[0]);
    if (is_smooth) {
        line.closed |=
            line.point_count > 3 && coincide(line.points[0], line.points[line.point_count - 1]);
        line.point_count -=
            line.closed && coincide(line.points[0], line.points[line.point_count - 1]);
        draw_spline(pen, &line);
        return;
    }
    for (int i = 1; i <= polyarc_count(&line); i++) {
        pen_arc(pen, line.points[i % line.point_count], 0);
    }
}

static void draw_arc(Pen *pen) {
    enum { WHOLE_TURN = 360, MOST_DEGREES = 45 };
    Fields *fields = pen->fields;
    field_require(fields, KEY_RADIUS, "'radius' for its arc");
    double radius = field_number(fields, KEY_RADIUS);
    Vec2 angles = field_vector(fields, KEY_ARC);
    double turn = angles.y - angles.x;
    if (fields->failed) {
        return;
    }
    if (turn == 0 || turn <= -WHOLE_TURN || turn > WHOLE_TURN * (1 + 1e-12)) {
        field_fail(fields, KEY_ARC,
                   "an arc runs counter-clockwise from one angle to another, by up to a whole "
                   "turn; a ring is 0, 360");
        return;
    }
    if (pen->shape.radius > radius) {
        field_fail(fields, KEY_WIRE_THICKNESS,
                   "this wire is thicker than its arc is wide; for a solid, write 'radius' alone");
    }
    turn = turn < 0 ? turn + WHOLE_TURN : min_of(turn, WHOLE_TURN);
    int count = (int)-floor(-turn / MOST_DEGREES);
    Rotation quarter = rotation_from_degrees(turn / count / 4);
    pen_move(pen, vec_rotate(rotation_from_degrees(angles.x), (Vec2){radius, 0}));
    for (int i = 1; i <= count; i++) {
        Rotation way = rotation_from_degrees(angles.x + turn * i / count);
        pen_arc(pen, vec_rotate(way, (Vec2){radius, 0}), quarter.sine / quarter.cosine);
    }
}

static void draw_scaled_path(Pen *pen) {
    Vec2 scale = field_vector(pen->fields, KEY_PATH_SCALE);
    if (!pen->fields->failed && (scale.x == 0 || scale.y == 0)) {
        field_fail(pen->fields, KEY_PATH_SCALE, "a scale cannot be 0");
    }
    draw_path(pen, scale);
}

typedef struct Drawer {
    Outline outline;
    Key key;
    const char *wanted;
    void (*draw)(Pen *pen);
} Drawer;

static const Drawer DRAWERS[] = {
    {OUTLINE_POLYLINE, KEY_POINTS, "'points'", draw_points},
    {OUTLINE_ARC, KEY_ARC, "'arc', as in arc = 0, 360 for a ring", draw_arc},
    {OUTLINE_CURVE, KEY_CURVE, "'curve', as in curve = {t}, {t^2}", draw_graph},
    {OUTLINE_PATH, KEY_PATH, "'path', as in path = M 0 0 L 1 0", draw_scaled_path}};

void read_lines(Fields *fields, unsigned outlines, Placement placement, SceneShape shape) {
    const Drawer *drawer = DRAWERS;
    while (!(outlines & drawer->outline) && drawer->outline != OUTLINE_PATH) {
        drawer++;
    }
    shape.radius = field_number(fields, KEY_WIRE_THICKNESS) / 2;
    if (!field_require(fields, drawer->key, drawer->wanted)) {
        return;
    }
    if (drawer->key == KEY_POINTS && shape.radius == 0 && !field_switch(fields, KEY_SMOOTH)) {
        Polyarc line = read_points(fields, placement);
        shape.kind = MP_SHAPE_POLYLINE;
        shape.closed = line.closed;
        for (int i = 0; i < line.point_count; i++) {
            add_point(fields, &shape, line.points[i]);
        }
        add_shape(fields, &shape);
        return;
    }
    shape.kind = MP_SHAPE_CURVE;
    Pen pen = {fields, .placement = placement, .shape = shape};
    if (!field_begin(fields, drawer->key, &pen.reading)) {
        return;
    }
    drawer->draw(&pen);
    pen_move(&pen, pen.place);
    if (field_end(fields, &pen.reading) && !fields->failed && pen.total == 0) {
        bool is_hidden = drawer->key == KEY_CURVE && params_entry(fields->loader, span_of("t"));
        field_fail(fields, drawer->key, "this curve has no length%s",
                   is_hidden ? ", since 't' is a param here; rename that" : "");
    }
}

#include "ground.h"

#include "lines.h"
#include "support/rounding.h"

#define FAR_OUTSIDE 50000.0

#define HATCH_SPACING 11.0
#define HATCH_WIDTH 1.0
#define HATCH_DECIMALS 1
#define LEAST_HATCHED_THICKNESS 6.0
#define TICK_LENGTH 10.0

/* A line takes about twenty bytes. Ground beyond this many is left plain. */
#define MOST_HATCH_LINES 4000.0

/* Keeps the part of a polygon where point · normal is at most `limit`: Sutherland and Hodgman. */
static Outline cut(Arena *arena, Outline polygon, Vec2 normal, double limit) {
    Outline kept = {ARENA_NEW(arena, Vec2, 2 * polygon.point_count), .closed = true};
    for (int k = 0; kept.points && k < polygon.point_count; k++) {
        Vec2 from = polygon.points[k];
        Vec2 to = polygon.points[(k + 1) % polygon.point_count];
        double from_beyond = vec_dot(from, normal) - limit;
        double to_beyond = vec_dot(to, normal) - limit;
        if (from_beyond <= 0) {
            kept.points[kept.point_count++] = from;
        }
        if ((from_beyond <= 0) != (to_beyond <= 0)) {
            double share = from_beyond / (from_beyond - to_beyond);
            kept.points[kept.point_count++] = vec_lerp(from, to, share);
        }
    }
    return kept;
}

static Box bounds_of(Outline outline) {
    Box bounds = EMPTY_BOX;
    for (int k = 0; k < outline.point_count; k++) {
        bounds = box_with_point(bounds, outline.points[k]);
    }
    return bounds;
}

static Outline cut_to_box(Arena *arena, Outline polygon, Box box) {
    if (box_holds(box, bounds_of(polygon))) {
        return polygon;
    }
    polygon = cut(arena, polygon, (Vec2){1, 0}, box.high.x);
    polygon = cut(arena, polygon, (Vec2){0, 1}, box.high.y);
    polygon = cut(arena, polygon, (Vec2){-1, 0}, -box.low.x);
    return cut(arena, polygon, (Vec2){0, -1}, -box.low.y);
}

Outline ground_outline(const Figure *figure, int body, int shape) {
    const CastShape *cast_shape = &figure->cast->bodies[body].shapes[shape];
    Placement placement = written_placement(figure, body);
    Outline outline = outline_placed(figure, cast_shape, placement);
    if (cast_shape->kind != MP_SHAPE_POLYGON) {
        return outline;
    }
    return cut_to_box(figure->arena, outline, box_grown(figure->ever_seen, FAR_OUTSIDE));
}

typedef struct Hatching {
    Text path;
    double lines_left;
} Hatching;

static bool afford(Hatching *hatching, double lines) {
    if (!(lines <= hatching->lines_left)) {
        return false;
    }
    hatching->lines_left -= lines;
    return true;
}

static void add_line(Hatching *hatching, Vec2 start, Vec2 along) {
    const double numbers[] = {start.x, start.y, along.x, along.y};
    text_add_pattern(&hatching->path, "M$ $l$ $", numbers, HATCH_DECIMALS);
}

/* The lines are x + y = constant, and the same for every body, so that tiles join up. */
static void hatch_polygon(Hatching *hatching, Outline polygon) {
    Box bounds = bounds_of(polygon);
    double first = whole_above((bounds.low.x + bounds.low.y) / HATCH_SPACING);
    double count = floor((bounds.high.x + bounds.high.y) / HATCH_SPACING) - first + 1;
    if (polygon.point_count == 0 || !afford(hatching, count)) {
        return;
    }
    for (int line = 0; line < (int)count; line++) {
        double sum = (first + line) * HATCH_SPACING;
        Interval crossed = EMPTY_INTERVAL;
        for (int k = 0; k < polygon.point_count; k++) {
            Vec2 from = polygon.points[k];
            Vec2 to = polygon.points[(k + 1) % polygon.point_count];
            double before = from.x + from.y - sum;
            double after = to.x + to.y - sum;
            if ((before < 0) != (after < 0)) {
                double x = vec_lerp(from, to, before / (before - after)).x;
                crossed = interval_with(crossed, x);
            }
        }
        double run = crossed.high - crossed.low;
        if (run > HATCH_WIDTH) {
            add_line(hatching, (Vec2){crossed.low, sum - crossed.low}, (Vec2){run, -run});
        }
    }
}

/* Slanted ticks along the side of an open line that, on the whole, faces down. */
static void hatch_polyline(Hatching *hatching, const Figure *figure, Outline line) {
    if (line.point_count == 0) {
        return;
    }
    Vec2 chord = vec_sub(line.points[line.point_count - 1], line.points[0]);
    double side = vec_dot(vec_left(chord), figure_down(figure)) < 0 ? -1 : 1;
    double to_next_tick = HATCH_SPACING / 2;
    for (int k = 1; k < line.point_count; k++) {
        Vec2 start = line.points[k - 1];
        double length = vec_length(vec_sub(line.points[k], start));
        Vec2 along = vec_unit_or(vec_sub(line.points[k], start), (Vec2){1, 0});
        Vec2 slant = vec_unit_or(vec_sub(vec_left(along), along), along);
        double count = max_of(whole_above((length - to_next_tick) / HATCH_SPACING), 0);
        Box bounds = box_with_point(box_of_disc(start, TICK_LENGTH), line.points[k]);
        if (boxes_meet(bounds, figure->ever_seen) && afford(hatching, count)) {
            for (int tick = 0; tick < (int)count; tick++) {
                Vec2 foot = vec_advance(start, along, to_next_tick + tick * HATCH_SPACING);
                add_line(hatching, foot, vec_scale(slant, side * TICK_LENGTH));
            }
        }
        to_next_tick += count * HATCH_SPACING - length;
    }
}

static void hatch_shape(Hatching *hatching, const Figure *figure, int body, int index) {
    const CastShape *shape = &figure->cast->bodies[body].shapes[index];
    if (written_shape(figure, body, index)->color.given || shape->is_sensor) {
        return;
    }
    if (shape_is_line(shape->kind) && !shape->closed && shape->radius == 0) {
        Outline line = ground_outline(figure, body, index);
        hatch_polyline(hatching, figure, line.bulges ? line_flattened(figure->arena, line) : line);
    } else if (shape->kind == MP_SHAPE_POLYGON &&
               to_pixels(figure, shape_thickness(shape)) >= LEAST_HATCHED_THICKNESS) {
        Outline outline = ground_outline(figure, body, index);
        hatch_polygon(hatching, cut_to_box(figure->arena, outline, figure->ever_seen));
    }
}

/* What a bead is threaded on is a wire, and not ground. NULL if the arena is exhausted. */
static const bool *find_rails(const Figure *figure) {
    const Description *scene = figure->scene;
    bool *is_rail = ARENA_NEW(figure->arena, bool, scene->body_count);
    for (int i = 0; is_rail && i < scene->joint_count; i++) {
        if (scene->joints[i].type == MP_JOINT_RAIL && scene->joints[i].body_a != SCENE_NONE) {
            is_rail[scene->joints[i].body_a] = true;
        }
    }
    return is_rail;
}

void ground_hatch(const Figure *figure) {
    Node *group = node_add(figure->layers[LAYER_GROUND], "g");
    node_stroke(group, palette_shade(&figure->palette, SHADE_HATCH), HATCH_WIDTH);
    node_set(group, "pointer-events", "none");
    Hatching hatching = {.lines_left = MOST_HATCH_LINES};
    const bool *is_rail = find_rails(figure);
    for (int body = 0; is_rail && body < figure->cast->body_count; body++) {
        const SceneBody *written = &figure->scene->bodies[body];
        const Actor *actor = &figure->drawing->actors[body];
        if (written->type != MP_BODY_STATIC || written->looks.color.given || !actor->node ||
            is_rail[body]) {
            continue;
        }
        hatching.path = (Text){.arena = figure->arena};
        for (int i = 0; i < figure->cast->bodies[body].shape_count; i++) {
            hatch_shape(&hatching, figure, body, i);
        }
        if (hatching.path.length > 0) {
            node_add_path(group, &hatching.path)->timeline = actor->timeline;
        }
    }
}

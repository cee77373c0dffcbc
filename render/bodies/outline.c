#include "outline.h"

#include "lines.h"
#include "support/rounding.h"

#define LEAST_SPOKED_RADIUS 3.5

/* A labelled circle keeps its middle clear: the spoke starts this far out. */
#define SHORT_SPOKE_START 0.8

/* The share of a hoop's radius that is hollow. */
#define HOOP_HOLE 0.84

#define WIDEST_OUTLINE 1.5
#define NARROWEST_OUTLINE 0.4
#define OUTLINE_A_THICKNESS 0.1

/* Among few bodies, one that would be lost to sight is outlined up to a dot of this width. */
#define FEW_BODIES 50
#define LEAST_DOT 5.0

/* Below this reach an outline rounds to nothing, or leaves a hole, so a circle stands in for it. */
#define SPECK_REACH 0.5

/* A half circle whose radius is rounded up bulges less, by the square root of the rounding. One
 * that is too small is scaled up to fit exactly. */
#define ARC_SHORTFALL 0.002

static Outline create(Arena *arena, int point_count, double radius, bool closed) {
    Vec2 *points = ARENA_NEW(arena, Vec2, point_count);
    return points ? (Outline){points, point_count, radius, .closed = closed} : (Outline){0};
}

static Outline allocate(const Figure *figure, const CastShape *shape) {
    return create(figure->arena, shape->point_count, to_pixels(figure, shape->radius),
                  shape->kind == MP_SHAPE_POLYGON || shape->closed);
}

/* Once its points are in place. They are both mirrored and reversed, so an arc keeps its bulge. */
static Outline finish(const Figure *figure, const CastShape *shape, Outline outline) {
    int count = outline.point_count;
    outline.is_hoop = shape->is_hoop;
    if (!shape->bulges) {
        return outline;
    }
    outline.bulges = ARENA_NEW(figure->arena, double, count);
    if (!outline.bulges) {
        return (Outline){0};
    }
    for (int k = 0; k < count - !shape->closed; k++) {
        outline.bulges[(2 * count - 2 - k) % count] = shape->bulges[k];
    }
    line_simplify(&outline);
    return outline;
}

Outline outline_of_shape(const Figure *figure, const CastShape *shape) {
    Outline outline = allocate(figure, shape);
    for (int k = 0; k < outline.point_count; k++) {
        outline.points[outline.point_count - 1 - k] = offset_to_stage(figure, shape->points[k]);
    }
    return finish(figure, shape, outline);
}

Outline outline_placed(const Figure *figure, const CastShape *shape, Placement placement) {
    Outline outline = allocate(figure, shape);
    for (int k = 0; k < outline.point_count; k++) {
        outline.points[outline.point_count - 1 - k] =
            to_stage(figure, placement_apply(placement, shape->points[k]));
    }
    return finish(figure, shape, outline);
}

bool outline_has_spoke(const Figure *figure, int body) {
    const CastBody *cast_body = &figure->cast->bodies[body];
    const BodySurvey *survey = &figure->survey->bodies[body];
    double radius = to_pixels(figure, cast_body->shapes->radius);
    bool is_bob = survey->is_jointed && survey->most_turn * radius < 1;
    return cast_body->shape_count == 1 && cast_body->shapes->kind == MP_SHAPE_CIRCLE &&
           cast_body->type != MP_BODY_STATIC && !figure->scene->bodies[body].fixed_rotation &&
           radius >= LEAST_SPOKED_RADIUS && !is_bob;
}

Outline outline_of_spoke(const Figure *figure, int body) {
    if (!outline_has_spoke(figure, body)) {
        return (Outline){0};
    }
    const CastShape *shape = figure->cast->bodies[body].shapes;
    double radius = to_pixels(figure, shape->radius);
    Vec2 center = offset_to_stage(figure, shape->points[0]);
    Outline spoke = create(figure->arena, 2, 0, false);
    double start = figure->scene->bodies[body].looks.label ? SHORT_SPOKE_START * radius : 0;
    start = shape->is_hoop ? HOOP_HOLE * radius : start;
    for (int k = 0; k < spoke.point_count; k++) {
        spoke.points[k] = (Vec2){center.x + (k == 0 ? start : radius), center.y};
    }
    return spoke;
}

static void write_circle(Text *path, Vec2 center, double radius, bool is_clockwise) {
    double arc = max_of(radius - ARC_SHORTFALL, ARC_SHORTFALL);
    TEXT_DRAW(path, "M$ $", center.x + radius, center.y);
    TEXT_DRAW(path, "A$ $ 0 0 $ $ $", arc, arc, is_clockwise, center.x - radius, center.y);
    TEXT_DRAW(path, "A$ $ 0 0 $ $ $Z", arc, arc, is_clockwise, center.x + radius, center.y);
}

static void write_capsule(Text *path, Vec2 start, Vec2 end, double radius) {
    double arc = max_of(radius - ARC_SHORTFALL, ARC_SHORTFALL);
    Vec2 side = vec_scale(vec_left(vec_unit_or(vec_sub(end, start), (Vec2){1, 0})), radius);
    TEXT_DRAW(path, "M$ $L$ $", start.x - side.x, start.y - side.y, end.x - side.x, end.y - side.y);
    TEXT_DRAW(path, "A$ $ 0 0 1 $ $", arc, arc, end.x + side.x, end.y + side.y);
    TEXT_DRAW(path, "L$ $", start.x + side.x, start.y + side.y);
    TEXT_DRAW(path, "A$ $ 0 0 1 $ $Z", arc, arc, start.x - side.x, start.y - side.y);
}

void outline_write(Text *path, Outline outline) {
    if (outline.bulges) {
        line_write(path, outline);
    } else if (outline.radius > 0 && outline.point_count == 1) {
        write_circle(path, outline.points[0], outline.radius, true);
        if (outline.is_hoop) {
            write_circle(path, outline.points[0], HOOP_HOLE * outline.radius, false);
        }
    } else if (outline.radius > 0) {
        write_capsule(path, outline.points[0], outline.points[1], outline.radius);
    } else if (outline.point_count > 0) {
        for (int k = 0; k < outline.point_count; k++) {
            TEXT_DRAW(path, k == 0 ? "M$ $" : " $ $", outline.points[k].x, outline.points[k].y);
        }
        text_add(path, outline.closed ? "Z" : "");
    }
}

static bool is_speck(const Figure *figure, int body) {
    return figure->cast->body_count <= FEW_BODIES && reach_in_pixels(figure, body) < SPECK_REACH;
}

bool outline_write_speck(Text *path, const Figure *figure, int body) {
    if (!is_speck(figure, body)) {
        return false;
    }
    Vec2 center = to_stage(figure, written_placement(figure, body).position);
    write_circle(path, is_static(figure, body) ? center : (Vec2){0, 0}, LEAST_DOT / 4, true);
    return true;
}

double outline_width(const Figure *figure, int body) {
    double thickness = figure->survey->bodies[body].thickness;
    if (is_speck(figure, body)) {
        return LEAST_DOT / 2;
    }
    if (thickness == 0) {
        return POLYLINE_WIDTH;
    }
    double width = clamp(OUTLINE_A_THICKNESS * to_pixels(figure, thickness), NARROWEST_OUTLINE,
                         WIDEST_OUTLINE);
    if (figure->cast->body_count <= FEW_BODIES) {
        width = max_of(max_of(width, 1), LEAST_DOT - 2 * reach_in_pixels(figure, body));
    } else if (is_static(figure, body)) {
        width = max_of(width, 1);
    }
    return nearest_whole(width * 10) / 10;
}

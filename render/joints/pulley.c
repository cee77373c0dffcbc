#include "pulley.h"

#include "connectors.h"
#include "fittings.h"

#define WHEEL_RADIUS 15.0
#define HUB_RADIUS 2.5

/* Fixed points up to this far apart, with cords that hang side by side, share one wheel. */
#define WIDEST_SINGLE_WHEEL 130.0
#define PARALLEL_COSINE 0.98

/* Making room for the wheel lowers the scale, and so may bring a wider pair within that. */
#define LIKELY_SHRINKING 1.3

/* Fixed points nearer than this are one point. */
#define SAME_POINT 4.0

/* The sine of half the sharpest corner that a wheel is set into. */
#define SHARPEST_CORNER 0.35

/* The cord's run from one body up to its wheel. */
typedef struct Side {
    int body;
    Vec2 local_anchor;
    Vec2 over;
    Vec2 to_anchor; /* a unit vector, as written */
    Vec2 center;
    double radius; /* its sign says on which hand the cord leaves the wheel */
    Connector cord;
    Drive *spin; /* NULL if the other side's wheel serves */
} Side;

struct Pulley {
    const Figure *figure;
    Side sides[2];
    double ratio, length;
};

Box pulley_shared_wheel(const SceneJoint *joint, double scale) {
    double gap = vec_length(vec_sub(joint->over_b, joint->over_a));
    Box wheel = box_of_disc(vec_lerp(joint->over_a, joint->over_b, 0.5), gap / 2);
    return gap * scale <= WIDEST_SINGLE_WHEEL * LIKELY_SHRINKING ? wheel : EMPTY_BOX;
}

static Side make_side(const Figure *figure, int body, Vec2 local_anchor, Vec2 over) {
    Placement start = written_placement(figure, body);
    Vec2 anchor = placement_apply(start, local_anchor);
    Vec2 to_anchor = vec_unit_or(offset_to_stage(figure, vec_sub(anchor, over)), (Vec2){0, 1});
    return (Side){body, local_anchor, to_stage(figure, over), to_anchor, .radius = 0};
}

/* Sets the wheel where it touches both the cord to the body and the cord that goes `onward`. */
static void seat_wheel(Side *side, Vec2 onward, double radius) {
    Vec2 bisector = vec_unit_or(vec_add(side->to_anchor, onward), vec_left(onward));
    double sine = vec_cross(side->to_anchor, bisector);
    double depth = fabs(sine) > SHARPEST_CORNER ? radius / fabs(sine) : 0;
    side->center = vec_advance(side->over, bisector, depth);
    side->radius = sine < 0 ? -radius : radius;
}

/* Returns whether one wheel serves both sides. */
static bool seat_wheels(Side *a, Side *b) {
    Vec2 across = vec_sub(b->over, a->over);
    double gap = vec_length(across);
    if (gap < SAME_POINT) {
        seat_wheel(a, b->to_anchor, WHEEL_RADIUS);
        b->center = a->center;
        b->radius = -a->radius;
        return true;
    }
    across = vec_scale(across, 1 / gap);
    double width = vec_cross(a->to_anchor, across) * gap;
    if (gap <= WIDEST_SINGLE_WHEEL && vec_dot(a->to_anchor, b->to_anchor) > PARALLEL_COSINE &&
        fabs(width) >= SAME_POINT) {
        a->center = vec_lerp(a->over, b->over, 0.5);
        a->radius = width / 2;
        b->center = a->center;
        b->radius = -a->radius;
        return true;
    }
    double radius = min_of(WHEEL_RADIUS, gap / 4);
    seat_wheel(a, across, radius);
    seat_wheel(b, vec_negate(across), radius);
    return false;
}

/* Where a cord from `point` meets the wheel. */
static Vec2 tangent_point(const Side *side, Vec2 point) {
    Vec2 outward = vec_sub(point, side->center);
    double distance = max_of(vec_length(outward), fabs(side->radius));
    Vec2 direction = vec_unit_or(outward, side->to_anchor);
    double cosine = fabs(side->radius) / distance;
    double sine = sqrt(1 - cosine * cosine);
    Rotation turn = {cosine, side->radius < 0 ? sine : -sine};
    return vec_advance(side->center, vec_rotate(turn, direction), fabs(side->radius));
}

static void draw_wheel(const Figure *figure, Node *parent, Side *side, Paint paint) {
    double radius = fabs(side->radius);
    Node *seat = node_add(parent, "g");
    NODE_SET(seat, "transform", "translate($ $)", side->center.x, side->center.y);
    Node *rim = node_add(seat, "circle");
    NODE_SET(rim, "r", "$", radius);
    node_fill(rim, palette_shade(&figure->palette, SHADE_GROUND));
    node_stroke(rim, paint, CORD_WIDTH);
    Node *spokes = node_add(seat, "path");
    NODE_SET(spokes, "d", "M$ 0H$M0 $V$", -radius, radius, -radius, radius);
    node_stroke(spokes, palette_shade(&figure->palette, SHADE_HATCH), CORD_WIDTH);
    side->spin = figure_drive_turn(figure, spokes, radius);
    fitting_add_pin(figure, seat, PIN_HINGE, (Vec2){0, 0}, min_of(HUB_RADIUS, radius / 2), paint);
}

static void draw_span(Node *parent, const Side *a, const Side *b, Paint paint) {
    Vec2 aside = vec_left(vec_unit_or(vec_sub(b->over, a->over), (Vec2){1, 0}));
    Vec2 from = vec_advance(a->center, aside, a->radius);
    Vec2 to = vec_advance(b->center, aside, -b->radius);
    node_stroke(node_add_line(parent, from, to), paint, CORD_WIDTH);
}

Pulley *pulley_create(const Figure *figure, Node *parent, int joint, Paint paint) {
    const SceneJoint *written = &figure->scene->joints[joint];
    const CastJoint *cast_joint = &figure->cast->joints[joint];
    Pulley *pulley = ARENA_NEW(figure->arena, Pulley, 1);
    if (!pulley) {
        return NULL;
    }
    Side *a = &pulley->sides[0];
    Side *b = &pulley->sides[1];
    pulley->figure = figure;
    pulley->ratio = written->ratio;
    pulley->length = to_pixels(figure, cast_joint->length);
    *a = make_side(figure, written->body_a, cast_joint->local_anchor_a, written->over_a);
    *b = make_side(figure, written->body_b, cast_joint->local_anchor_b, written->over_b);
    bool is_single = seat_wheels(a, b);
    draw_wheel(figure, parent, a, paint);
    if (!is_single) {
        draw_wheel(figure, parent, b, paint);
        draw_span(parent, a, b, paint);
    }
    a->cord = connector_create(figure, parent, CONNECTOR_CORD, paint, pulley->length);
    b->cord = connector_create(figure, parent, CONNECTOR_CORD, paint, pulley->length);
    return pulley;
}

void pulley_add_frame(Pulley *pulley, const Frame *frame) {
    const Figure *figure = pulley->figure;
    Vec2 anchors[2];
    double runs[2];
    for (int i = 0; i < 2; i++) {
        const Side *side = &pulley->sides[i];
        Placement body = placement_in_frame(frame, side->body);
        anchors[i] = to_stage(figure, placement_apply(body, side->local_anchor));
        runs[i] = vec_length(vec_sub(anchors[i], side->over));
    }
    double slack = (pulley->length - runs[0] - pulley->ratio * runs[1]) / (1 + pulley->ratio);
    for (int i = 0; i < 2; i++) {
        Side *side = &pulley->sides[i];
        Vec2 tangent = tangent_point(side, anchors[i]);
        connector_add_frame(&side->cord, figure, frame->index, tangent, anchors[i], slack);
        if (side->spin) {
            double degrees = (runs[i] + slack) / side->radius * DEGREES_A_RADIAN;
            drive_add(side->spin, frame->index, &degrees);
        }
    }
}

#include "joints.h"

#include "connectors.h"
#include "fittings.h"
#include "pulley.h"

#define HINGE_RADIUS 3.5
#define EYE_RADIUS 2.0
#define PIN_A_THICKNESS 0.25
#define LEAST_PIN_RADIUS 1.0

/* A wheel's strut starts this many of the wheel's radii from the axle. */
#define STRUT_REACH 1.5

/* A slider's guide runs this many of the body's radii past each end of its travel. */
#define GUIDE_OVERRUN 1.6

/* A point this share of its reach from a body's centre is at its edge. */
#define EDGE_SHARE 0.7

/* A point on a body, in its axes, or in the world. */
typedef struct End {
    int body;
    Vec2 local;
} End;

typedef struct DrawnJoint {
    int index;
    Paint paint;
    Timeline *timeline; /* shared by all its pieces */
    End from, to;
    Connector connector; /* without a node if there is none */
    Pulley *pulley;
    End loose_pin; /* one whose body is no element to carry it */
    Drive *loose_pin_position;
} DrawnJoint;

static Vec2 written_point(const Figure *figure, End end) {
    return placement_apply(placement_as_written(figure->scene, figure->cast, end.body), end.local);
}

static bool is_fixed(const Figure *figure, int body) {
    return body == SCENE_NONE || figure->cast->bodies[body].type == MP_BODY_STATIC;
}

static Node *add_group(const Figure *figure, const DrawnJoint *joint, Layer layer) {
    Node *group = node_add(figure->layers[layer], "g");
    group->timeline = joint->timeline;
    return group;
}

static double pin_radius(const Figure *figure, PinKind kind, int body) {
    double radius = kind == PIN_HINGE ? HINGE_RADIUS : EYE_RADIUS;
    if (!is_fixed(figure, body)) {
        double thickness = to_pixels(figure, figure->survey->bodies[body].thickness);
        radius = min_of(radius, PIN_A_THICKNESS * thickness);
    }
    return floor(2 * radius) / 2;
}

/* A pin on a moving body is drawn inside that body's element, and so needs no tracks. */
static void add_pin(const Figure *figure, DrawnJoint *joint, PinKind kind, End end) {
    double radius = pin_radius(figure, kind, end.body);
    if (radius < LEAST_PIN_RADIUS) {
        return;
    }
    Node *parent = figure->layers[LAYER_BEFORE_BODIES];
    Vec2 at = {0, 0};
    bool is_loose = false;
    if (is_fixed(figure, end.body)) {
        at = to_stage(figure, written_point(figure, end));
    } else if (figure->drawing->actors[end.body].node) {
        parent = figure->drawing->actors[end.body].node;
        at = offset_to_stage(figure, end.local);
    } else if (kind == PIN_EYE) {
        return;
    } else {
        is_loose = true;
    }
    Node *pin = fitting_add_pin(figure, parent, kind, at, radius, joint->paint);
    pin->timeline = joint->timeline;
    if (is_loose) {
        joint->loose_pin = end;
        joint->loose_pin_position = figure_drive_position(figure, pin);
    }
}

static bool hides_point(const Figure *figure, int body, Vec2 point) {
    if (is_fixed(figure, body)) {
        return false;
    }
    Vec2 local = placement_undo(placement_as_written(figure->scene, figure->cast, body), point);
    return body_depth_at(&figure->cast->bodies[body], local) > 0;
}

/* A connector passes behind its bodies, unless they would hide most of it. */
static void add_connector(const Figure *figure, DrawnJoint *joint, ConnectorKind kind,
                          double longest) {
    Vec2 middle =
        vec_lerp(written_point(figure, joint->from), written_point(figure, joint->to), 0.5);
    bool is_hidden = hides_point(figure, joint->from.body, middle) ||
                     hides_point(figure, joint->to.body, middle);
    Node *layer = figure->layers[is_hidden ? LAYER_BEFORE_BODIES : LAYER_BEHIND_BODIES];
    joint->connector =
        connector_create(figure, layer, kind, joint->paint, to_pixels(figure, longest));
    joint->connector.node->timeline = joint->timeline;
}

static bool stays_above(const Figure *figure, const DrawnJoint *joint) {
    const BodySurvey *body = &figure->survey->bodies[joint->to.body];
    double level = joint->from.local.y;
    return box_center(body->start).y > level && body->visited.low.y > level - body->thickness;
}

/* What swings is mounted on a ceiling or a floor, and what does not on a wall that faces it. */
static void add_mount(const Figure *figure, DrawnJoint *joint, bool swings) {
    if (joint->from.body != SCENE_NONE || fitting_has_support(figure, joint->from.local)) {
        return;
    }
    Vec2 at = to_stage(figure, joint->from.local);
    Vec2 facing = vec_sub(to_stage(figure, written_point(figure, joint->to)), at);
    if (swings) {
        facing = vec_scale(figure_down(figure), stays_above(figure, joint) ? -1 : 1);
    }
    if (vec_length(facing) > 0) {
        fitting_add_mount(figure, node_add(figure->layers[LAYER_GROUND], "g"), at, facing);
    }
}

static void draw_tie(const Figure *figure, DrawnJoint *joint, ConnectorKind kind) {
    add_connector(figure, joint, kind, figure->survey->joints[joint->index].span.high);
    add_mount(figure, joint, kind != CONNECTOR_COIL);
    add_pin(figure, joint, PIN_EYE, joint->from);
    add_pin(figure, joint, PIN_EYE, joint->to);
}

static bool is_sprung(const SceneJoint *joint) {
    return joint->stiffness > 0;
}

static End along_axis(const Figure *figure, const DrawnJoint *joint, double travel) {
    const CastJoint *cast_joint = &figure->cast->joints[joint->index];
    return (End){figure->scene->joints[joint->index].body_a,
                 vec_advance(cast_joint->local_anchor_a, cast_joint->local_axis, travel)};
}

/* A sprung slider is a coil from behind its travel; a free one is a guide along all of it. */
static void draw_slider(const Figure *figure, DrawnJoint *joint, const SceneJoint *written) {
    Interval travel = figure->survey->joints[joint->index].span;
    if (written->limited && isfinite(written->upper - written->lower)) {
        double room = box_longer_side(figure->stage) / figure->drawing->scale;
        travel.low = clamp(written->lower, travel.low - room, travel.low);
        travel.high = clamp(written->upper, travel.high, travel.high + room);
    }
    double overrun = GUIDE_OVERRUN * figure->survey->bodies[written->body_b].reach;
    add_pin(figure, joint, PIN_WELD, joint->to);
    joint->from = along_axis(figure, joint, travel.low - overrun);
    if (is_sprung(written)) {
        add_mount(figure, joint, false);
    } else {
        joint->to = along_axis(figure, joint, travel.high + overrun);
    }
    ConnectorKind kind = is_sprung(written) ? CONNECTOR_COIL : CONNECTOR_GUIDE;
    double longest =
        to_pixels(figure, travel.high - travel.low + (is_sprung(written) ? 1 : 2) * overrun);
    Node *group = add_group(figure, joint, LAYER_BEHIND_BODIES);
    joint->connector = connector_create(figure, group, kind, joint->paint, longest);
}

static void draw_wheel(const Figure *figure, DrawnJoint *joint, const SceneJoint *written) {
    Interval travel = figure->survey->joints[joint->index].span;
    double top = max_of(STRUT_REACH * figure->survey->bodies[written->body_b].reach, travel.high);
    joint->from = along_axis(figure, joint, top);
    add_connector(figure, joint, is_sprung(written) ? CONNECTOR_COIL : CONNECTOR_BAR,
                  top - travel.low);
    add_pin(figure, joint, PIN_EYE, joint->from);
    add_pin(figure, joint, PIN_HINGE, joint->to);
}

static void draw_gear(const Figure *figure, DrawnJoint *joint) {
    if (joint->from.body != SCENE_NONE) {
        joint->from.local = (Vec2){0, 0};
        joint->to.local = (Vec2){0, 0};
        Vec2 apart = vec_sub(written_point(figure, joint->to), written_point(figure, joint->from));
        add_connector(figure, joint, CONNECTOR_GUIDE, vec_length(apart));
    }
}

/* A hinge on the world has a mount when it is at the edge of its body, as on a pendulum or a chain.
 */
static void mount_hinge(const Figure *figure, DrawnJoint *joint) {
    const BodySurvey *body = &figure->survey->bodies[joint->to.body];
    if (vec_length(joint->to.local) > EDGE_SHARE * body->reach) {
        add_mount(figure, joint, true);
    }
}

/* The end whose body is drawn over the other's. */
static End upper_end(const Figure *figure, const DrawnJoint *joint) {
    bool from_is_upper = is_fixed(figure, joint->from.body) ||
                         (joint->from.body > joint->to.body && !is_fixed(figure, joint->to.body));
    return from_is_upper ? joint->from : joint->to;
}

static void draw_joint(const Figure *figure, DrawnJoint *joint) {
    const SceneJoint *written = &figure->scene->joints[joint->index];
    switch (written->type) {
    case MP_JOINT_REVOLUTE:
        mount_hinge(figure, joint);
        add_pin(figure, joint, PIN_HINGE, upper_end(figure, joint));
        break;
    case MP_JOINT_WELD:
        add_pin(figure, joint, PIN_WELD, upper_end(figure, joint));
        break;
    case MP_JOINT_DISTANCE:
        draw_tie(figure, joint, CONNECTOR_BAR);
        break;
    case MP_JOINT_ROPE:
        draw_tie(figure, joint, CONNECTOR_CORD);
        break;
    case MP_JOINT_SPRING:
        draw_tie(figure, joint, CONNECTOR_COIL);
        break;
    case MP_JOINT_PRISMATIC:
        draw_slider(figure, joint, written);
        break;
    case MP_JOINT_WHEEL:
        draw_wheel(figure, joint, written);
        break;
    case MP_JOINT_PULLEY:
        joint->pulley = pulley_create(figure, add_group(figure, joint, LAYER_BEHIND_BODIES),
                                      joint->index, joint->paint);
        break;
    case MP_JOINT_GEAR:
        draw_gear(figure, joint);
        break;
    case MP_JOINT_ANGLE_LIMIT:
    case MP_JOINT_MOTOR:
        break;
    }
}

Joints joints_create(const Figure *figure) {
    Joints joints = {.figure = figure};
    joints.drawn = ARENA_NEW(figure->arena, DrawnJoint, figure->cast->joint_count);
    for (int i = 0; joints.drawn && i < figure->cast->joint_count; i++) {
        const SceneJoint *written = &figure->scene->joints[i];
        Interval span = figure->survey->joints[i].span;
        if (!written->visible || span.low > span.high) {
            continue;
        }
        DrawnJoint *joint = &joints.drawn[joints.count++];
        joint->index = i;
        joint->paint = palette_line(&figure->palette, written->color,
                                    palette_shade(&figure->palette, SHADE_MUTED));
        joint->timeline = timeline_create(figure->arena);
        joint->from = (End){written->body_a, figure->cast->joints[i].local_anchor_a};
        joint->to = (End){written->body_b, figure->cast->joints[i].local_anchor_b};
        draw_joint(figure, joint);
    }
    return joints;
}

static Vec2 point_in_frame(const Figure *figure, const Frame *frame, End end) {
    return to_stage(figure, placement_apply(placement_in_frame(frame, end.body), end.local));
}

void joints_add_frame(Joints *joints, const Frame *frame, Placer *placer) {
    const Figure *figure = joints->figure;
    for (int i = 0; i < joints->count; i++) {
        DrawnJoint *joint = &joints->drawn[i];
        if (!frame->joints[joint->index].present) {
            continue;
        }
        timeline_mark(joint->timeline, frame->index, SHOWN);
        if (joint->connector.node) {
            Vec2 from = point_in_frame(figure, frame, joint->from);
            Vec2 to = point_in_frame(figure, frame, joint->to);
            double length = to_pixels(figure, figure->cast->joints[joint->index].length);
            double slack = length - vec_length(vec_sub(to, from));
            connector_add_frame(&joint->connector, figure, frame->index, from, to, slack);
            placer_avoid_line(placer, from, to);
        }
        if (joint->pulley) {
            pulley_add_frame(joint->pulley, frame);
        }
        if (joint->loose_pin_position) {
            Vec2 at = point_in_frame(figure, frame, joint->loose_pin);
            drive_add_point(joint->loose_pin_position, frame->index, at);
        }
    }
}

#include "joints.h"

#include "gears.h"

/* A wheel's strut starts this many of the wheel's radii from the axle. */
#define STRUT_REACH 1.5

/* A slider's guide runs this many of the body's radii past each end of its travel. */
#define GUIDE_OVERRUN 1.6

/* A point this share of its reach from a body's centre is at its edge. */
#define EDGE_SHARE 0.7

/* A rough floor reaches this many pixels beyond all that slides on it. */
#define FLOOR_MARGIN 24.0

/* A friction pad is this share of its body's thickness across. */
#define PAD_A_THICKNESS 0.6

static void draw_tie(const Figure *figure, DrawnJoint *joint, ConnectorKind kind) {
    pieces_add_connector(figure, joint, kind, figure->survey->joints[joint->index].span.high);
    pieces_add_mount(figure, joint, kind != CONNECTOR_COIL);
    pieces_add_pin(figure, joint, PIN_EYE, joint->from);
    pieces_add_pin(figure, joint, PIN_EYE, joint->to);
}

/* The rope is in front, since a spool may be smaller than its body. */
static void draw_wound_rope(const Figure *figure, DrawnJoint *joint) {
    const CastJoint *cast_joint = &figure->cast->joints[joint->index];
    Link *link =
        pieces_add_link(figure, joint, pieces_add_group(figure, joint, LAYER_BEFORE_BODIES),
                        CONNECTOR_CORD, figure->survey->joints[joint->index].span.high);
    link->spools[0] = cast_joint->spool_a;
    link->spools[1] = cast_joint->spool_b;
    pieces_add_mount(figure, joint, false);
    for (int side = 0; side < 2; side++) {
        End end = side == 0 ? joint->from : joint->to;
        if (link->spools[side] != 0) {
            pieces_add_ring(figure, joint, end, fabs(link->spools[side]));
        } else {
            pieces_add_pin(figure, joint, PIN_EYE, end);
        }
    }
}

static bool is_sprung(const SceneJoint *joint) {
    return joint->stiffness > 0;
}

static End along_axis(const Figure *figure, const DrawnJoint *joint, double travel) {
    const CastJoint *cast_joint = &figure->cast->joints[joint->index];
    return (End){figure->scene->joints[joint->index].body_a,
                 vec_advance(cast_joint->local_anchor_a, cast_joint->local_axis, travel)};
}

/* All that it travels, and as much of its limits as could be seen. */
static Interval travel_shown(const Figure *figure, const DrawnJoint *joint,
                             const SceneJoint *written) {
    Interval travel = figure->survey->joints[joint->index].span;
    if (written->limited && isfinite(written->upper - written->lower)) {
        double room = box_longer_side(figure->stage) / figure->drawing->scale;
        travel.low = clamp(written->lower, travel.low - room, travel.low);
        travel.high = clamp(written->upper, travel.high, travel.high + room);
    }
    return travel;
}

static double overrun_of(const Figure *figure, const SceneJoint *written) {
    return GUIDE_OVERRUN * figure->survey->bodies[written->body_b].reach;
}

static void draw_coil_from_behind(const Figure *figure, DrawnJoint *joint,
                                  const SceneJoint *written) {
    Interval travel = travel_shown(figure, joint, written);
    double overrun = overrun_of(figure, written);
    joint->from = along_axis(figure, joint, travel.low - overrun);
    pieces_add_mount(figure, joint, false);
    Link *coil =
        pieces_add_link(figure, joint, pieces_add_group(figure, joint, LAYER_BEHIND_BODIES),
                        CONNECTOR_COIL, travel.high - travel.low + overrun);
    coil->is_shaken = written->live_rest.formula != SCENE_NONE;
}

static void draw_along_travel(const Figure *figure, DrawnJoint *joint, ConnectorKind kind,
                              Layer layer, double overrun) {
    Interval travel = travel_shown(figure, joint, &figure->scene->joints[joint->index]);
    joint->from = along_axis(figure, joint, travel.low - overrun);
    joint->to = along_axis(figure, joint, travel.high + overrun);
    pieces_add_link(figure, joint, pieces_add_group(figure, joint, layer), kind,
                    travel.high - travel.low + 2 * overrun);
}

static void draw_slider(const Figure *figure, DrawnJoint *joint, const SceneJoint *written) {
    pieces_add_pin(figure, joint, PIN_WELD, joint->to);
    if (is_sprung(written)) {
        draw_coil_from_behind(figure, joint, written);
    } else {
        draw_along_travel(figure, joint, CONNECTOR_GUIDE, LAYER_BEHIND_BODIES,
                          overrun_of(figure, written));
    }
}

/* One that is cut in the world passes behind its body. */
static void draw_slot(const Figure *figure, DrawnJoint *joint, const SceneJoint *written) {
    End pin = joint->to;
    if (is_sprung(written)) {
        draw_coil_from_behind(figure, joint, written);
    }
    Layer layer = is_scenery(figure, written->body_a) ? LAYER_GHOSTS : LAYER_BEFORE_BODIES;
    draw_along_travel(figure, joint, CONNECTOR_SLOT, layer, 0);
    pieces_add_loose_pin(figure, joint, PIN_HINGE, pin, HINGE_RADIUS);
}

/* On the world it is a rough floor, which is drawn once for all. On a body it is a pad. */
static void draw_friction(const Figure *figure, const DrawnJoint *joint) {
    double radius = PAD_A_THICKNESS * figure->survey->bodies[joint->to.body].thickness / 2;
    Node *pad =
        joint->from.body == SCENE_NONE ? NULL : pieces_add_ring(figure, joint, joint->to, radius);
    if (pad) {
        node_set(pad, "stroke-dasharray", "2");
    }
}

static void draw_wheel(const Figure *figure, DrawnJoint *joint, const SceneJoint *written) {
    Interval travel = figure->survey->joints[joint->index].span;
    double top = max_of(STRUT_REACH * figure->survey->bodies[written->body_b].reach, travel.high);
    joint->from = along_axis(figure, joint, top);
    pieces_add_connector(figure, joint, is_sprung(written) ? CONNECTOR_COIL : CONNECTOR_BAR,
                         top - travel.low);
    pieces_add_pin(figure, joint, PIN_EYE, joint->from);
    pieces_add_pin(figure, joint, PIN_HINGE, joint->to);
}

/* A hinge on the world has a mount if it is at its body's edge, as on a pendulum or a chain. */
static void mount_hinge(const Figure *figure, DrawnJoint *joint) {
    const BodySurvey *body = &figure->survey->bodies[joint->to.body];
    if (vec_length(joint->to.local) > EDGE_SHARE * body->reach) {
        pieces_add_mount(figure, joint, true);
    }
}

/* The end whose body is drawn over the other's. */
static End upper_end(const Figure *figure, const DrawnJoint *joint) {
    bool from_is_upper = is_scenery(figure, joint->from.body) ||
                         (joint->from.body > joint->to.body && !is_scenery(figure, joint->to.body));
    return from_is_upper ? joint->from : joint->to;
}

static void draw_joint(const Figure *figure, DrawnJoint *joint, double *toothed) {
    const SceneJoint *written = &figure->scene->joints[joint->index];
    switch (written->type) {
    case MP_JOINT_REVOLUTE:
        mount_hinge(figure, joint);
        pieces_add_pin(figure, joint, PIN_HINGE, upper_end(figure, joint));
        break;
    case MP_JOINT_WELD:
        pieces_add_pin(figure, joint, PIN_WELD, upper_end(figure, joint));
        break;
    case MP_JOINT_DISTANCE:
        draw_tie(figure, joint, CONNECTOR_BAR);
        break;
    case MP_JOINT_ROPE:
        if (joint_is_wound(written)) {
            draw_wound_rope(figure, joint);
        } else {
            draw_tie(figure, joint, CONNECTOR_CORD);
        }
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
        joint->pulley = pulley_create(figure, pieces_add_group(figure, joint, LAYER_BEHIND_BODIES),
                                      joint->index, joint->paint);
        break;
    case MP_JOINT_GEAR:
        gear_draw(figure, joint, toothed);
        break;
    case MP_JOINT_SLOT:
        draw_slot(figure, joint, written);
        break;
    case MP_JOINT_RAIL:
        pieces_add_pin(figure, joint, PIN_HINGE, joint->to);
        break;
    case MP_JOINT_FRICTION:
        draw_friction(figure, joint);
        break;
    case MP_JOINT_ANGLE_LIMIT:
    case MP_JOINT_MOTOR:
        break;
    }
}

static void draw_rough_floor(const Joints *joints) {
    const Figure *figure = joints->figure;
    Box area = EMPTY_BOX;
    const SceneJoint *last = NULL;
    for (int i = 0; i < joints->count; i++) {
        const SceneJoint *written = &figure->scene->joints[joints->drawn[i].index];
        if (written->type == MP_JOINT_FRICTION && written->body_a == SCENE_NONE) {
            area = box_union(area, figure->survey->bodies[written->body_b].visited);
            last = written;
        }
    }
    if (last) {
        Paint paint = palette_line(&figure->palette, last->color,
                                   palette_shade(&figure->palette, SHADE_HATCH));
        fitting_add_stipple(figure, figure->layers[LAYER_GRID],
                            box_grown(box_to_stage(figure, area), FLOOR_MARGIN), paint);
    }
}

Joints joints_create(const Figure *figure) {
    Joints joints = {.figure = figure};
    joints.drawn = ARENA_NEW(figure->arena, DrawnJoint, figure->cast->joint_count);
    double *toothed = ARENA_NEW(figure->arena, double,
                                figure->cast->joint_count > 0 ? figure->cast->body_count : 0);
    for (int i = 0; !figure->arena->exhausted && i < figure->cast->joint_count; i++) {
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
        draw_joint(figure, joint, toothed);
    }
    draw_rough_floor(&joints);
    return joints;
}

void joints_add_frame(Joints *joints, const Frame *frame, Placer *placer) {
    for (int i = 0; i < joints->count; i++) {
        if (frame->joints[joints->drawn[i].index].present) {
            pieces_add_frame(joints->figure, &joints->drawn[i], frame, placer);
        }
    }
}

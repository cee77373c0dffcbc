#include "joints.h"

#include "connectors.h"
#include "fittings.h"
#include "gears.h"
#include "pulley.h"
#include <base/tangent.h>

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

/* A rough floor reaches this many pixels beyond all that slides on it. */
#define FLOOR_MARGIN 24.0

/* A friction pad is this share of its body's thickness across. */
#define PAD_A_THICKNESS 0.6

/* A point on a body, in its axes, or in the world. */
typedef struct End {
    int body;
    Vec2 local;
} End;

/* A connector between two ends. With spools, it is the tangent to them. */
typedef struct Link {
    End from, to;
    double spools[2];
    Connector connector;
} Link;

typedef struct DrawnJoint {
    int index;
    Paint paint;
    Timeline *timeline; /* shared by all its pieces */
    End from, to;
    Link links[2];
    int link_count;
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

/* Over both bodies, whichever of them is drawn last. */
static void add_loose_pin(const Figure *figure, DrawnJoint *joint, PinKind kind, End end,
                          double radius) {
    Node *pin = fitting_add_pin(figure, figure->layers[LAYER_BEFORE_BODIES], kind, (Vec2){0, 0},
                                radius, joint->paint);
    pin->timeline = joint->timeline;
    joint->loose_pin = end;
    joint->loose_pin_position = figure_drive_position(figure, pin);
}

/* The element in which a point of a body is drawn, and its place there; NULL if there is none. */
static Node *holder_of(const Figure *figure, End end, Vec2 *at) {
    if (is_fixed(figure, end.body)) {
        *at = to_stage(figure, written_point(figure, end));
        return figure->layers[LAYER_BEFORE_BODIES];
    }
    *at = offset_to_stage(figure, end.local);
    return figure->drawing->actors[end.body].node;
}

/* A pin on a moving body is drawn inside that body's element, and so needs no tracks. */
static void add_pin(const Figure *figure, DrawnJoint *joint, PinKind kind, End end) {
    double radius = pin_radius(figure, kind, end.body);
    if (radius < LEAST_PIN_RADIUS) {
        return;
    }
    Vec2 at;
    Node *parent = holder_of(figure, end, &at);
    if (parent) {
        fitting_add_pin(figure, parent, kind, at, radius, joint->paint)->timeline = joint->timeline;
    } else if (kind != PIN_EYE) {
        add_loose_pin(figure, joint, kind, end, radius);
    }
}

/* Returns NULL if its body is no element. */
static Node *add_ring(const Figure *figure, const DrawnJoint *joint, End center, double radius) {
    Vec2 at;
    Node *parent = holder_of(figure, center, &at);
    Node *ring =
        parent ? fitting_add_ring(parent, at, to_pixels(figure, radius), joint->paint, CORD_WIDTH)
               : NULL;
    if (ring) {
        ring->timeline = joint->timeline;
    }
    return ring;
}

/* Between the joint's ends as they now are. */
static Link *add_link(const Figure *figure, DrawnJoint *joint, Node *parent, ConnectorKind kind,
                      double longest) {
    Link *link = &joint->links[joint->link_count++];
    *link = (Link){joint->from, joint->to,
                   .connector = connector_create(figure, parent, kind, joint->paint,
                                                 to_pixels(figure, longest))};
    return link;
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
    add_link(figure, joint, layer, kind, longest)->connector.node->timeline = joint->timeline;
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

/* The rope is in front, since a spool may be smaller than its body. */
static void draw_wound_rope(const Figure *figure, DrawnJoint *joint) {
    const CastJoint *cast_joint = &figure->cast->joints[joint->index];
    Link *link = add_link(figure, joint, add_group(figure, joint, LAYER_BEFORE_BODIES),
                          CONNECTOR_CORD, figure->survey->joints[joint->index].span.high);
    link->spools[0] = cast_joint->spool_a;
    link->spools[1] = cast_joint->spool_b;
    add_mount(figure, joint, false);
    for (int side = 0; side < 2; side++) {
        End end = side == 0 ? joint->from : joint->to;
        if (link->spools[side] != 0) {
            add_ring(figure, joint, end, fabs(link->spools[side]));
        } else {
            add_pin(figure, joint, PIN_EYE, end);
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
    add_mount(figure, joint, false);
    add_link(figure, joint, add_group(figure, joint, LAYER_BEHIND_BODIES), CONNECTOR_COIL,
             travel.high - travel.low + overrun);
}

static void draw_along_travel(const Figure *figure, DrawnJoint *joint, ConnectorKind kind,
                              Layer layer, double overrun) {
    Interval travel = travel_shown(figure, joint, &figure->scene->joints[joint->index]);
    joint->from = along_axis(figure, joint, travel.low - overrun);
    joint->to = along_axis(figure, joint, travel.high + overrun);
    add_link(figure, joint, add_group(figure, joint, layer), kind,
             travel.high - travel.low + 2 * overrun);
}

static void draw_slider(const Figure *figure, DrawnJoint *joint, const SceneJoint *written) {
    add_pin(figure, joint, PIN_WELD, joint->to);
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
    Layer layer = is_fixed(figure, written->body_a) ? LAYER_GHOSTS : LAYER_BEFORE_BODIES;
    draw_along_travel(figure, joint, CONNECTOR_SLOT, layer, 0);
    add_loose_pin(figure, joint, PIN_HINGE, pin, HINGE_RADIUS);
}

/* On the world it is a rough floor, which is drawn once for all. On a body it is a pad. */
static void draw_friction(const Figure *figure, const DrawnJoint *joint) {
    double radius = PAD_A_THICKNESS * figure->survey->bodies[joint->to.body].thickness / 2;
    Node *pad = joint->from.body == SCENE_NONE ? NULL : add_ring(figure, joint, joint->to, radius);
    if (pad) {
        node_set(pad, "stroke-dasharray", "2");
    }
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

static End end_at(const Figure *figure, int body, Vec2 point) {
    return (End){body,
                 placement_undo(placement_as_written(figure->scene, figure->cast, body), point)};
}

/* A negative ratio crosses it. */
static void draw_belt(const Figure *figure, DrawnJoint *joint, const Gearing *gearing,
                      const SceneJoint *written) {
    int carrier = figure->scene->joints[written->joint_a].body_a;
    joint->from = end_at(figure, carrier, gearing->centers[0]);
    joint->to = end_at(figure, carrier, gearing->centers[1]);
    double apart = vec_length(vec_sub(joint->to.local, joint->from.local));
    Node *group = add_group(figure, joint, LAYER_BEHIND_BODIES);
    for (int hand = -1; hand <= 1; hand += 2) {
        Link *link = add_link(figure, joint, group, CONNECTOR_BAR, apart);
        link->spools[0] = hand * gearing->radii[0];
        link->spools[1] = hand * (written->ratio > 0 ? -gearing->radii[1] : gearing->radii[1]);
    }
}

/* `toothed` has the radius of each body's last teeth, so that an idler gets one set. */
static void draw_gear_of_joints(const Figure *figure, DrawnJoint *joint, const SceneJoint *written,
                                double *toothed) {
    Gearing gearing = gearing_of(figure, written);
    if (gearing.kind == GEARING_BELT) {
        draw_belt(figure, joint, &gearing, written);
    } else if (gearing.kind == GEARING_UNSEEN) {
        draw_gear(figure, joint);
    }
    for (int side = 0; gearing.kind == GEARING_TEETH && side < 2; side++) {
        int body = figure->scene->joints[side == 0 ? written->joint_a : written->joint_b].body_b;
        double radius = to_pixels(figure, gearing.radii[side]) + 1;
        if (figure->drawing->actors[body].node && fabs(toothed[body] - radius) >= 1) {
            toothed[body] = radius;
            gearing_add_teeth(figure, &gearing, side, body, joint->paint);
        }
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

static void draw_joint(const Figure *figure, DrawnJoint *joint, double *toothed) {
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
        joint->pulley = pulley_create(figure, add_group(figure, joint, LAYER_BEHIND_BODIES),
                                      joint->index, joint->paint);
        break;
    case MP_JOINT_GEAR:
        if (written->joint_a != SCENE_NONE) {
            draw_gear_of_joints(figure, joint, written, toothed);
        } else {
            draw_gear(figure, joint);
        }
        break;
    case MP_JOINT_SLOT:
        draw_slot(figure, joint, written);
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

static Vec2 point_in_frame(const Figure *figure, const Frame *frame, End end) {
    return to_stage(figure, placement_apply(placement_in_frame(frame, end.body), end.local));
}

static void add_link_frame(const Figure *figure, const Frame *frame, int joint, Link *link,
                           Placer *placer) {
    Vec2 from = point_in_frame(figure, frame, link->from);
    Vec2 to = point_in_frame(figure, frame, link->to);
    double slack =
        to_pixels(figure, figure->cast->joints[joint].length) - vec_length(vec_sub(to, from));
    if (joint_has_hidden_slack(&figure->scene->joints[joint])) {
        slack = to_pixels(figure, frame->joints[joint].slack);
    }
    if (link->spools[0] != 0 || link->spools[1] != 0) { /* the stage is a mirror of the world */
        Tangent tangent = tangent_between(vec_sub(to, from), -to_pixels(figure, link->spools[0]),
                                          -to_pixels(figure, link->spools[1]));
        from = vec_add(from, tangent.arms[0]);
        to = vec_add(to, tangent.arms[1]);
    }
    connector_add_frame(&link->connector, figure, frame->index, from, to, slack);
    placer_avoid_line(placer, from, to);
}

void joints_add_frame(Joints *joints, const Frame *frame, Placer *placer) {
    const Figure *figure = joints->figure;
    for (int i = 0; i < joints->count; i++) {
        DrawnJoint *joint = &joints->drawn[i];
        if (!frame->joints[joint->index].present) {
            continue;
        }
        timeline_mark(joint->timeline, frame->index, SHOWN);
        for (int k = 0; k < joint->link_count; k++) {
            add_link_frame(figure, frame, joint->index, &joint->links[k], placer);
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

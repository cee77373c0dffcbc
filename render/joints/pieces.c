#include "pieces.h"

#include <base/tangent.h>

#define EYE_RADIUS 2.0
#define PIN_A_THICKNESS 0.25
#define LEAST_PIN_RADIUS 1.0

Vec2 end_as_written(const Figure *figure, End end) {
    return placement_apply(written_placement(figure, end.body), end.local);
}

bool is_scenery(const Figure *figure, int body) {
    return body == SCENE_NONE || is_static(figure, body);
}

Node *pieces_add_group(const Figure *figure, const DrawnJoint *joint, Layer layer) {
    Node *group = node_add(figure->layers[layer], "g");
    group->timeline = joint->timeline;
    return group;
}

static double pin_radius(const Figure *figure, PinKind kind, int body) {
    double radius = kind == PIN_HINGE ? HINGE_RADIUS : EYE_RADIUS;
    if (!is_scenery(figure, body)) {
        double thickness = to_pixels(figure, figure->survey->bodies[body].thickness);
        radius = min_of(radius, PIN_A_THICKNESS * thickness);
    }
    return floor(2 * radius) / 2;
}

void pieces_add_loose_pin(const Figure *figure, DrawnJoint *joint, PinKind kind, End end,
                          double radius) {
    Node *pin = fitting_add_pin(figure, figure->layers[LAYER_BEFORE_BODIES], kind, (Vec2){0, 0},
                                radius, joint->paint);
    pin->timeline = joint->timeline;
    joint->loose_pin = end;
    joint->loose_pin_position = figure_drive_position(figure, pin);
}

/* The element in which a point of a body is drawn, and its place there; NULL if there is none. */
static Node *holder_of(const Figure *figure, End end, Vec2 *at) {
    if (is_scenery(figure, end.body)) {
        *at = to_stage(figure, end_as_written(figure, end));
        return figure->layers[LAYER_BEFORE_BODIES];
    }
    *at = offset_to_stage(figure, end.local);
    return figure->drawing->actors[end.body].node;
}

void pieces_add_pin(const Figure *figure, DrawnJoint *joint, PinKind kind, End end) {
    double radius = pin_radius(figure, kind, end.body);
    if (radius < LEAST_PIN_RADIUS) {
        return;
    }
    Vec2 at;
    Node *parent = holder_of(figure, end, &at);
    if (parent) {
        fitting_add_pin(figure, parent, kind, at, radius, joint->paint)->timeline = joint->timeline;
    } else if (kind != PIN_EYE) {
        pieces_add_loose_pin(figure, joint, kind, end, radius);
    }
}

Node *pieces_add_ring(const Figure *figure, const DrawnJoint *joint, End center, double radius) {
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

Link *pieces_add_link(const Figure *figure, DrawnJoint *joint, Node *parent, ConnectorKind kind,
                      double longest) {
    Link *link = &joint->links[joint->link_count++];
    *link = (Link){joint->from, joint->to,
                   .connector = connector_create(figure, parent, kind, joint->paint,
                                                 to_pixels(figure, longest))};
    return link;
}

static bool hides_point(const Figure *figure, int body, Vec2 point) {
    return !is_scenery(figure, body) &&
           body_depth_at(&figure->cast->bodies[body], written_placement(figure, body), point) > 0;
}

void pieces_add_connector(const Figure *figure, DrawnJoint *joint, ConnectorKind kind,
                          double longest) {
    Vec2 middle =
        vec_lerp(end_as_written(figure, joint->from), end_as_written(figure, joint->to), 0.5);
    bool is_hidden = hides_point(figure, joint->from.body, middle) ||
                     hides_point(figure, joint->to.body, middle);
    Node *layer = figure->layers[is_hidden ? LAYER_BEFORE_BODIES : LAYER_BEHIND_BODIES];
    pieces_add_link(figure, joint, layer, kind, longest)->connector.node->timeline =
        joint->timeline;
}

static bool stays_above(const Figure *figure, const DrawnJoint *joint) {
    const BodySurvey *body = &figure->survey->bodies[joint->to.body];
    double level = joint->from.local.y;
    return box_center(body->start).y > level && body->visited.low.y > level - body->thickness;
}

void pieces_add_mount(const Figure *figure, DrawnJoint *joint, bool swings) {
    if (joint->from.body != SCENE_NONE || fitting_has_support(figure, joint->from.local)) {
        return;
    }
    Vec2 at = to_stage(figure, joint->from.local);
    Vec2 facing = vec_sub(to_stage(figure, end_as_written(figure, joint->to)), at);
    if (swings) {
        facing = vec_scale(figure_down(figure), stays_above(figure, joint) ? -1 : 1);
    }
    if (vec_length(facing) > 0) {
        Node *group = node_add(figure->layers[LAYER_GROUND], "g");
        fitting_add_mount(figure, group, at, facing);
        if (figure->scene->joints[joint->index].live_rest.formula != SCENE_NONE && !swings) {
            joint->mount_shift = figure_drive_position(figure, group);
        }
    }
}

static Vec2 point_in_frame(const Figure *figure, const Frame *frame, End end) {
    return to_stage(figure, placement_apply(placement_in_frame(frame, end.body), end.local));
}

/* How far a live rest has moved since the start, in A's axes. */
static Vec2 shake_in_frame(const Figure *figure, const Frame *frame, int joint) {
    const SceneJoint *written = &figure->scene->joints[joint];
    const CastJoint *cast = &figure->cast->joints[joint];
    Vec2 anchor = placement_apply(placement_in_frame(frame, written->body_b), cast->local_anchor_b);
    Vec2 apart = vec_sub(placement_undo(placement_in_frame(frame, written->body_a), anchor),
                         cast->local_anchor_a);
    double rest = vec_dot(apart, cast->local_axis) + frame->joints[joint].slack;
    return vec_scale(cast->local_axis, rest - written->rest);
}

static void add_link_frame(const Figure *figure, const Frame *frame, int joint, Link *link,
                           Placer *placer) {
    Vec2 shake = link->is_shaken ? shake_in_frame(figure, frame, joint) : (Vec2){0, 0};
    Vec2 from =
        point_in_frame(figure, frame, (End){link->from.body, vec_add(link->from.local, shake)});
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

void pieces_add_frame(const Figure *figure, DrawnJoint *joint, const Frame *frame, Placer *placer) {
    timeline_mark(joint->timeline, frame->index, SHOWN);
    for (int k = 0; k < joint->link_count; k++) {
        add_link_frame(figure, frame, joint->index, &joint->links[k], placer);
    }
    if (joint->mount_shift) {
        drive_add_point(joint->mount_shift, frame->index,
                        offset_to_stage(figure, shake_in_frame(figure, frame, joint->index)));
    }
    if (joint->pulley) {
        pulley_add_frame(joint->pulley, frame);
    }
    if (joint->loose_pin_position) {
        Vec2 at = point_in_frame(figure, frame, joint->loose_pin);
        drive_add_point(joint->loose_pin_position, frame->index, at);
    }
}

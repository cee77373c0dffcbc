#include "observer.h"

#include <base/trig.h>

static FrameBody center_of_mass(const Frame *frame) {
    FrameBody center = {0};
    for (int i = 0; i < frame->present_count; i++) {
        const FrameBody *body = &frame->bodies[frame->present[i]];
        if (body->mass > 0) {
            center.present = true;
            center.mass += body->mass;
            double share = body->mass / center.mass;
            center.position = vec_lerp(center.position, body->position, share);
            center.velocity = vec_lerp(center.velocity, body->velocity, share);
            center.acceleration = vec_lerp(center.acceleration, body->acceleration, share);
        }
    }
    return center;
}

Observer observer_in_frame(const SceneView *view, const Frame *frame, const Observer *before) {
    FrameBody motion = {0};
    if (view->frame != SCENE_FRAME_WORLD) {
        motion = view->frame == SCENE_FRAME_BODY ? frame->bodies[view->frame_body]
                                                 : center_of_mass(frame);
    }
    if (!motion.present) {
        motion =
            (FrameBody){true, .position = before->motion.position, .angle = before->motion.angle};
    }
    return (Observer){motion, rotation_from_angle(motion.angle)};
}

FrameBody motion_of_point(const FrameBody *body, Vec2 local) {
    Vec2 arm = vec_rotate(rotation_from_angle(body->angle), local);
    double spin = body->angular_velocity;
    FrameBody point = *body;
    point.mass = 0;
    point.position = vec_add(body->position, arm);
    point.velocity = vec_advance(body->velocity, vec_left(arm), spin);
    point.acceleration = vec_advance(body->acceleration, vec_left(arm), body->angular_acceleration);
    point.acceleration = vec_advance(point.acceleration, arm, -spin * spin);
    return point;
}

Vec2 observer_point(const Observer *observer, Vec2 point) {
    return vec_unrotate(observer->rotation, vec_sub(point, observer->motion.position));
}

Vec2 observer_inertial(const Observer *observer, const FrameBody *seen, Inertial which) {
    double spin = observer->motion.angular_velocity;
    if (which == CENTRIFUGAL) {
        return vec_scale(seen->position, spin * spin);
    }
    if (which == CORIOLIS) {
        return vec_scale(vec_left(seen->velocity), -2 * spin);
    }
    Vec2 own = vec_unrotate(observer->rotation, observer->motion.acceleration);
    return vec_negate(
        vec_advance(own, vec_left(seen->position), observer->motion.angular_acceleration));
}

FrameBody observer_motion(const Observer *observer, FrameBody body) {
    const FrameBody *own = &observer->motion;
    body.position = observer_point(observer, body.position);
    body.angle -= own->angle;
    body.velocity = vec_unrotate(observer->rotation, vec_sub(body.velocity, own->velocity));
    body.velocity = vec_advance(body.velocity, vec_left(body.position), -own->angular_velocity);
    body.angular_velocity -= own->angular_velocity;
    body.acceleration = vec_unrotate(observer->rotation, body.acceleration);
    for (int which = 0; which < INERTIAL_COUNT; which++) {
        body.acceleration =
            vec_add(body.acceleration, observer_inertial(observer, &body, (Inertial)which));
    }
    return body;
}

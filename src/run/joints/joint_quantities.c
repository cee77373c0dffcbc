#include "joints/joint_quantities.h"

#include <base/elementary.h>

enum { TURN_DEGREES = 360 };

double of_joint_force_x(const Subject *it) {
    return it->joint.force_b.x;
}

double of_joint_force_y(const Subject *it) {
    return it->joint.force_b.y;
}

/* A pulley's cord only pulls, and holds B with `ratio` times its tension. */
double of_joint_tension(const Subject *it) {
    const SceneJoint *written = &it->run->scene->joints[it->index];
    double size = vec_length(it->joint.force_b);
    if (written->type == MP_JOINT_PULLEY) {
        return size / written->ratio;
    }
    return vec_dot(it->joint.force_b, vec_sub(it->joint.anchor_b, it->joint.anchor_a)) > 0 ? -size
                                                                                           : size;
}

double of_joint_turned(const Subject *it) {
    return to_degrees(it->joint.angle) + it->run->joints[it->index].turns * TURN_DEGREES;
}

double of_joint_force(const Subject *it) {
    return vec_length(it->joint.force_b);
}

double of_joint_torque(const Subject *it) {
    return it->joint.torque;
}

double of_joint_angle(const Subject *it) {
    return to_degrees(it->joint.angle);
}

double of_joint_length(const Subject *it) {
    return it->joint.length;
}

double of_joint_travel(const Subject *it) {
    return it->joint.travel;
}

double of_joint_broken(const Subject *it) {
    return it->is_present ? it->joint.broken : it->run->joints[it->index].broke;
}

double of_joint_motor_force(const Subject *it) {
    return it->joint.motor_force;
}

double of_joint_power(const Subject *it) {
    return it->joint.power;
}

double of_joint_work(const Subject *it) {
    return it->joint.work;
}

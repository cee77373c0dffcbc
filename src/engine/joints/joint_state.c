/* Reading a joint. */
#include "core/sized.h"
#include "world.h"

double rules_energy(const Rule *rules, int count) {
    double energy = 0;
    for (int i = 0; i < count; i++) {
        if (rules[i].kind == RULE_SPRING) {
            double value = rules[i].measure.value;
            double stretch = is_one_sided(&rules[i]) ? min_of(value, 0) : value;
            energy += rules[i].stiffness * stretch * stretch / 2;
        }
    }
    return energy;
}

mp_status mp_joint_get_state(const mp_world *world, mp_joint joint, mp_joint_state *state,
                             size_t size) {
    bool has_room = NEED_OUTPUT(world, state, size, SIZE_THROUGH(mp_joint_state, broken));
    mp_status status = has_room ? joint_check(world, joint) : MP_ERROR_ARGUMENT;
    if (status != MP_OK) {
        return status;
    }
    const Joint *own = &world->joints.items[joint.index];
    const Twist leads[SIDES] = {body_lead(world, own->bodies[SIDE_A]),
                                body_lead(world, own->bodies[SIDE_B])};
    JointPose pose = joint_shifted_pose(world, own, world->guides.lead > 0 ? leads : UNSHIFTED);
    mp_joint_state report = {
        .anchor_a = vec_add(pose.centers[SIDE_A], pose.arms[SIDE_A]),
        .anchor_b = vec_add(pose.centers[SIDE_B], pose.arms[SIDE_B]),
        .angle = own->type->is_strand ? arctangent(pose.apart.x, -pose.apart.y)
                                      : measure_angle(&own->def, &pose).value,
        .length = joint_length(own, &pose),
        .travel = vec_dot(pose.apart, pose.axis),
        .broken = own->is_broken,
        .work = own->work,
        .heat = own->heat,
    };
    if (own->type->is_sliding) {
        report.anchor_a = report.anchor_b;
    }
    if (own->type->describe) {
        own->type->describe(&(Situation){world, own, &pose, UNSHIFTED}, &report);
    }
    if (!own->is_broken) {
        Load load = smooth_joint_load(world, own);
        report.force_a = load.forces[SIDE_A];
        report.force_b = load.forces[SIDE_B];
        report.torque = load.torque;
        report.motor_force = load.motor_force;
        report.power = load.power;
        Rule rules[MAX_RULES];
        report.energy = rules_energy(rules, joint_list_rules(world, own, UNSHIFTED, rules));
        report.slack = own->def.type == MP_JOINT_ROPE ? max_of(rules->measure.value, 0) : 0;
        if (own->type->has_rest && own->def.type != MP_JOINT_REVOLUTE) {
            report.slack = own->def.rest - report.travel;
        }
    }
    sized_write(state, size, &report, sizeof report);
    return MP_OK;
}

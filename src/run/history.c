#include "history.h"

#include "filming/forces.h"
#include "quantities.h"

#include <base/trig.h>

static IndexList list_watched(Run *run, QuantitySubject subject, int count) {
    const Description *scene = run->scene;
    bool *wanted = run_allocate(run, (size_t)count, sizeof *wanted);
    IndexList watched = {run_allocate(run, (size_t)count, sizeof(int)), 0};
    for (int i = 0; i < scene->quantity_count && run_is_well(run); i++) {
        const SceneQuantity *asked = &scene->quantities[i];
        const QuantityRule *rule = &QUANTITY_RULES[asked->kind];
        QuantitySubject carrier = rule->subject == OF_POINT ? OF_BODY : rule->subject;
        SceneRange named =
            carrier == subject && rule->needs_history ? subjects_of(scene, asked) : (SceneRange){0};
        for (int k = 0; k < named.count; k++) {
            wanted[named.first + k] = true;
        }
    }
    for (int i = 0; i < count && run_is_well(run); i++) {
        bool is_drawn =
            subject == OF_BODY && run->options.figures && figure_needs_acceleration(scene, i);
        if (wanted[i] || is_drawn) {
            watched.items[watched.count++] = i;
        }
    }
    return watched;
}

bool history_start(Run *run) {
    run->watched = list_watched(run, OF_BODY, run->scene->body_count);
    run->watched_joints = list_watched(run, OF_JOINT, run->scene->joint_count);
    return run_is_well(run);
}

static bool counts_turns(const Run *run, int joint) {
    return joint_is_present(run, joint) && joint_angle_wraps(&run->scene->joints[joint]);
}

void history_before_step(Run *run) {
    for (int i = 0; i < run->watched.count; i++) {
        int body = run->watched.items[i];
        if (body_is_present(run, body)) {
            mp_body_state state = body_state(run, body);
            run->bodies[body].earlier_velocity = state.velocity;
            run->bodies[body].earlier_spin = state.angular_velocity;
        }
    }
    for (int i = 0; i < run->watched_joints.count; i++) {
        int joint = run->watched_joints.items[i];
        if (counts_turns(run, joint)) {
            run->joints[joint].earlier_angle = joint_state(run, joint).angle;
        }
    }
}

void history_after_step(Run *run, double earlier_seconds) {
    double steps_a_second = 1 / run->step_seconds;
    /* As the engine does with forces, a long step's mean is carried on to its end. */
    double lead = run->step_was_long ? 1 / (1 + earlier_seconds * steps_a_second) : 0;
    for (int i = 0; i < run->watched.count; i++) {
        int body = run->watched.items[i];
        if (body_is_present(run, body)) {
            LiveBody *live = &run->bodies[body];
            mp_body_state state = body_state(run, body);
            Vec2 mean = vec_scale(vec_sub(state.velocity, live->earlier_velocity), steps_a_second);
            double angular = (state.angular_velocity - live->earlier_spin) * steps_a_second;
            live->acceleration = vec_lerp(mean, live->mean_acceleration, -lead);
            live->angular_acceleration = lerp(angular, live->mean_angular_acceleration, -lead);
            live->mean_acceleration = mean;
            live->mean_angular_acceleration = angular;
            /* From the speeds, because a chord would cut the corner of a bounce. */
            live->distance += (vec_length(live->earlier_velocity) + vec_length(state.velocity)) /
                              2 / steps_a_second;
        }
    }
    for (int i = 0; i < run->watched_joints.count; i++) {
        int joint = run->watched_joints.items[i];
        if (counts_turns(run, joint)) {
            double change = joint_state(run, joint).angle - run->joints[joint].earlier_angle;
            run->joints[joint].turns += (change < -PI) - (change > PI);
        }
    }
}

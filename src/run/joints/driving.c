/* Steers joints by their formulas. */
#include "joints/joints.h"
#include "live.h"

static bool is_live(SceneLive live) {
    return live.formula != SCENE_NONE;
}

bool joints_start(Run *run) {
    int next = run->scene->joint_count;
    for (int i = next - 1; i >= 0; i--) {
        const SceneJoint *joint = &run->scene->joints[i];
        bool is_steered = is_live(joint->live_length) || is_live(joint->live_rest) ||
                          is_live(joint->live_motor_speed);
        run->has_live_keys |= is_steered;
        if (is_steered || joint->joint_a != SCENE_NONE) {
            next = i;
        }
        run->joints[i].next_driven = next;
    }
    return run_is_well(run);
}

/* A formula's value and rate at the end of the coming step. One that depends on the motion is
 * carried on from its last values, which keeps the second order. A sudden change is not. */
static Dual foresee(Run *run, SceneLive live, Trend *trend) {
    static const double STEEPEST_GROWTH = 2;
    static const double JUST_BEFORE = 1 - 1e-12; /* a corner at the end belongs to the next step */
    double end = (double)run->step_end / run->cast.rate;
    if (live.is_of_time) {
        trend->has_begun = true;
        return (Dual){driving_course(run, live, end).value,
                      driving_course(run, live, end * JUST_BEFORE).slope};
    }
    double value = driving_value(run, live);
    double now = run_time(run);
    double slope = trend->has_begun ? (value - trend->value) / (now - trend->time) : INFINITY;
    double steepest = STEEPEST_GROWTH * fabs(trend->slope);
    *trend = (Trend){value, slope, now, true};
    slope = clamp(slope, -steepest, steepest);
    return (Dual){value + slope * (end - now), slope};
}

static mp_status drive_motor(Run *run, SceneLive live, LiveJoint *joint) {
    if (!joint->motor_trend.has_begun) {
        mp_joint_set_motor_speed(run->world, joint->handle, driving_value(run, live));
    }
    return mp_joint_ramp_motor_speed(run->world, joint->handle,
                                     foresee(run, live, &joint->motor_trend).value);
}

static void drive_joint(Run *run, int index) {
    const SceneJoint *written = &run->scene->joints[index];
    LiveJoint *joint = &run->joints[index];
    if (written->joint_a != SCENE_NONE && joint->handle.generation == 0) {
        engage_gear(run, index);
    }
    if (is_live(written->live_length)) {
        Dual length = foresee(run, written->live_length, &joint->trend);
        run_note(run, mp_joint_set_length(run->world, joint->handle, length.value, length.slope),
                 SCENE_NONE, index);
    }
    if (is_live(written->live_rest)) {
        Dual rest = foresee(run, written->live_rest, &joint->trend);
        run_note(run, mp_joint_set_rest(run->world, joint->handle, rest.value, rest.slope),
                 SCENE_NONE, index);
    }
    if (is_live(written->live_motor_speed) && !joint->motor_setting) { /* an event takes over */
        run_note(run, drive_motor(run, written->live_motor_speed, joint), SCENE_NONE, index);
    }
}

bool joints_drive(Run *run) {
    int count = run->scene->joint_count;
    for (int i = 0; i < count && run->joints[i].next_driven < count; i++) {
        i = run->joints[i].next_driven;
        if (joint_is_present(run, i)) {
            drive_joint(run, i);
        }
    }
    return run_is_well(run);
}

/* A wheel on a suspension: B turns freely, and travels along A's axis. */
#include "joints/rules.h"

void wheel_rules(const mp_joint_def *def, const JointPose *pose, Rules *rules) {
    Measure travel = measure_slide(pose, pose->axis);
    hold_at_zero(rules, measure_slide(pose, vec_left(pose->axis)));
    /* With nothing to bear it along the axis, the vehicle would drop; the axle is rigid instead. */
    if (!def->limited && def->stiffness == 0 && def->damping == 0) {
        hold_at_zero(rules, travel);
    }
    add_travel(rules, def, travel);
    add_motor(rules, def, measure_angle(def, pose));
}

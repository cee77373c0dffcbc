/* The rows of quantities.h that are of a joint. */
#ifndef MOONPHYS_FORMULA_JOINT_QUANTITIES_H
#define MOONPHYS_FORMULA_JOINT_QUANTITIES_H

// clang-format off
#define JOINT_QUANTITIES(ROW) \
    ROW(JOINT_FORCE, of_joint_force, OF_JOINT, "force", "N", "force", .course = COURSE_STEP_MEAN) \
    ROW(JOINT_TORQUE, of_joint_torque, OF_JOINT, "torque", "N·m", "torque", \
        .course = COURSE_STEP_MEAN) \
    ROW(JOINT_ANGLE, of_joint_angle, OF_JOINT, "angle", "°", "angle", .scale = SCALE_TURN) \
    ROW(JOINT_LENGTH, of_joint_length, OF_JOINT, "length", "m", "position") \
    ROW(JOINT_TRAVEL, of_joint_travel, OF_JOINT, "travel", "m", "position") \
    ROW(JOINT_BROKEN, of_joint_broken, OF_JOINT, "broken", "", "value", \
        .course = COURSE_HELD, .is_yes_or_no = true, .outlasts_subject = true) \
    ROW(JOINT_FORCE_X, of_joint_force_x, OF_JOINT, "force_x", "N", "force", \
        .course = COURSE_STEP_MEAN) \
    ROW(JOINT_FORCE_Y, of_joint_force_y, OF_JOINT, "force_y", "N", "force", \
        .course = COURSE_STEP_MEAN) \
    ROW(JOINT_TENSION, of_joint_tension, OF_JOINT, "tension", "N", "force", \
        .course = COURSE_STEP_MEAN) \
    ROW(JOINT_TURNED, of_joint_turned, OF_JOINT, "turned", "°", "angle", \
        .scale = SCALE_TURN, .needs_history = true) \
    ROW(JOINT_MOTOR_FORCE, of_joint_motor_force, OF_JOINT, "motor_force", "N·m", "drive", \
        .course = COURSE_STEP_MEAN) \
    ROW(JOINT_POWER, of_joint_power, OF_JOINT, "power", "W", "power", .course = COURSE_STEP_MEAN) \
    ROW(JOINT_WORK, of_joint_work, OF_JOINT, "work", "J", "energy")
// clang-format on

#endif

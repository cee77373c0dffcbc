/* Changes a joint's motor speed, length or rest, at once or through the coming step. The definition
 * holds the value for the end of that step, and a course says how it gets there. */
#include "world.h"

static bool is_under_way(const mp_world *world, const Course *course) {
    return course->next_step == world->effort.steps + 1;
}

/* Starts a course for the coming step, unless it has one, and returns whether it changes anything.
 */
static bool set_course(const mp_world *world, Course *course, double change, double rate) {
    if (!is_under_way(world, course)) {
        bool follows_on = course->next_step == world->effort.steps && course->next_step > 0;
        *course = (Course){.earlier_rate = follows_on ? course->end_rate : rate,
                           .next_step = world->effort.steps + 1};
    }
    course->change += change;
    course->end_rate = rate;
    return course->change != 0 || course->earlier_rate != 0 || rate != 0;
}

/* The rate changes evenly, from the one that best explains the change. That is kept between the
 * last step's and this one's, since one that overshot would fling a load. */
Steering joint_steering(const mp_world *world, const Joint *joint, double seconds) {
    Steering steering = {.motor_speed = joint->def.motor_speed};
    double left =
        1 - (double)(world->strides.now % WHOLE_STEP) / WHOLE_STEP - seconds * world->step_rate;
    if (is_under_way(world, &joint->motor_course)) {
        steering.motor_speed -= joint->motor_course.change * left;
    }
    const Course *course = &joint->course;
    if (is_under_way(world, course)) {
        double fitting = 2 * course->change * world->step_rate - course->end_rate;
        double start_rate = clamp(fitting, min_of(course->earlier_rate, course->end_rate),
                                  max_of(course->earlier_rate, course->end_rate));
        double mean_rate = (start_rate + course->end_rate) / 2;
        steering.rate = lerp(course->end_rate, start_rate, left);
        steering.held_to_come = (steering.rate + course->end_rate) / 2 * left * world->step_seconds;
        steering.sprung_to_come =
            steering.held_to_come + (course->change - mean_rate * world->step_seconds) * left;
    }
    return steering;
}

static mp_status check_motor(const mp_world *world, mp_joint joint, double speed) {
    mp_status status = NEED_FINITE(world, speed) ? joint_check(world, joint) : MP_ERROR_ARGUMENT;
    return status == MP_OK && !NEED(world, joint, world->joints.items[joint.index].type->has_motor,
                                    "must be a revolute, prismatic, motor or wheel joint")
               ? MP_ERROR_ARGUMENT
               : status;
}

mp_status mp_joint_set_motor_speed(mp_world *world, mp_joint joint, double speed) {
    mp_status status = check_motor(world, joint, speed);
    if (status == MP_OK) {
        Joint *own = &world->joints.items[joint.index];
        own->def.motor = true;
        own->def.motor_speed = speed;
        own->motor_course = (Course){0};
        joint_start(world, own);
    }
    return status;
}

static void begin_steering(mp_world *world, Joint *joint) {
    joint->is_steered = true;
    joint->is_elaborate = true;
    if (!joint->is_broken) {
        joint_wake(world, joint);
    }
}

mp_status mp_joint_ramp_motor_speed(mp_world *world, mp_joint joint, double speed) {
    mp_status status = check_motor(world, joint, speed);
    if (status != MP_OK) {
        return status;
    }
    Joint *own = &world->joints.items[joint.index];
    if (!own->def.motor) {
        return mp_joint_set_motor_speed(world, joint, speed);
    }
    if (set_course(world, &own->motor_course, speed - own->def.motor_speed, 0)) {
        own->def.motor_speed = speed;
        begin_steering(world, own);
    }
    return MP_OK;
}

mp_status mp_joint_set_length(mp_world *world, mp_joint joint, double length, double rate) {
    bool is_valid = NEED_AT_LEAST_0(world, length) && NEED_FINITE(world, rate);
    mp_status status = is_valid ? joint_check(world, joint) : MP_ERROR_ARGUMENT;
    if (status != MP_OK) {
        return status;
    }
    Joint *own = &world->joints.items[joint.index];
    /* A rod of no length is a pin, with other rules. */
    bool is_pin = own->def.type == MP_JOINT_DISTANCE && (length == 0 || own->def.length == 0);
    if (!NEED(world, joint, joint_has_length(own),
              "must be a distance, rope, spring or pulley joint") ||
        !NEED(world, length, !is_pin, "of a distance joint must be above 0, as made and as set")) {
        return MP_ERROR_ARGUMENT;
    }
    if (set_course(world, &own->course, length - own->def.length, rate)) {
        own->def.length = length;
        joint_size_up(world, own);
        begin_steering(world, own);
    }
    return MP_OK;
}

mp_status mp_joint_set_rest(mp_world *world, mp_joint joint, double rest, double rate) {
    mp_status status = NEED_FINITE(world, rest) && NEED_FINITE(world, rate)
                           ? joint_check(world, joint)
                           : MP_ERROR_ARGUMENT;
    if (status != MP_OK) {
        return status;
    }
    Joint *own = &world->joints.items[joint.index];
    if (!NEED(world, joint, own->type->has_rest,
              "must be a revolute, prismatic, slot or wheel joint")) {
        return MP_ERROR_ARGUMENT;
    }
    if (set_course(world, &own->course, rest - own->def.rest, rate)) {
        own->def.rest = rest;
        begin_steering(world, own);
    }
    return MP_OK;
}

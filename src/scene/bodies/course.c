/* A body's mass and motion, any of which may be a formula of time. */
#include "sections/sections.h"

static void check_course(Fields *fields, mp_body_type type, Key pose, Key motion) {
    for (int i = 0; i < 2; i++) {
        Key key = i == 0 ? pose : motion;
        if (field_is_live(fields, key) && type != MP_BODY_KINEMATIC) {
            field_fail(fields, key,
                       "only a kinematic body's %s can follow a formula of time; write type = "
                       "kinematic, or push the body with a [force]",
                       KEY_RULES[key].name);
        }
    }
    if (field_is_live(fields, pose)) {
        field_refuse(fields, motion, pose, "when a formula gives the whole motion; delete it");
    }
}

void read_course(Fields *fields, SceneBody *body) {
    SceneCourse course;
    fields->first_time = field_number(fields, KEY_APPEAR);
    course.mass = field_live(fields, KEY_MASS, LIVE_OF_TIME);
    course.position = field_live_vector(fields, KEY_POSITION, LIVE_OF_TIME);
    course.velocity = field_live_vector(fields, KEY_VELOCITY, LIVE_OF_TIME);
    course.angle = field_live(fields, KEY_ANGLE, LIVE_OF_TIME);
    course.angular_velocity = field_live(fields, KEY_ANGULAR_VELOCITY, LIVE_OF_TIME);
    body->mass = course.mass.number;
    body->position = live_vector_at_start(&course.position);
    body->velocity = live_vector_at_start(&course.velocity);
    body->angle = course.angle.number;
    body->angular_velocity = course.angular_velocity.number;
    if (!field_is_live(fields, KEY_MASS) && !field_is_live(fields, KEY_POSITION) &&
        !field_is_live(fields, KEY_VELOCITY) && !field_is_live(fields, KEY_ANGLE) &&
        !field_is_live(fields, KEY_ANGULAR_VELOCITY)) {
        return;
    }
    if (field_is_live(fields, KEY_MASS) &&
        (body->type != MP_BODY_DYNAMIC || fields->section->kind == KIND_CHAIN)) {
        field_fail(fields, KEY_MASS, "only a dynamic [body]'s mass can follow a formula of time");
    }
    check_course(fields, body->type, KEY_POSITION, KEY_VELOCITY);
    check_course(fields, body->type, KEY_ANGLE, KEY_ANGULAR_VELOCITY);
    SceneCourse *kept = ARENA_NEW(&fields->loader->arena, SceneCourse, 1);
    if (kept) {
        *kept = course;
    }
    body->course = kept;
}

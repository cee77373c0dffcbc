#include "mirror.h"

#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>

static void *copy_of(const void *array, int count, size_t element_size) {
    void *copy = calloc(count + 1, element_size);
    cr_assert_not_null(copy);
    return count > 0 ? memcpy(copy, array, count * element_size) : copy;
}

static void flip(mp_vec2 *vector) {
    vector->x = -vector->x;
}

/* Each shape's points are reversed too, so that polygons still run counter-clockwise. */
static void mirror_shapes(const Description *scene, Description *mirror) {
    SceneShape *shapes = copy_of(scene->shapes, scene->shape_count, sizeof *shapes);
    mp_vec2 *points = copy_of(scene->points, scene->point_count, sizeof *points);
    for (SceneShape *shape = shapes; shape < shapes + scene->shape_count; shape++) {
        shape->surface_speed = -shape->surface_speed;
        SceneRange range = shape->points;
        for (int i = 0; i < range.count; i++) {
            points[range.first + i] = scene->points[range.first + range.count - 1 - i];
            flip(&points[range.first + i]);
        }
    }
    mirror->shapes = shapes;
    mirror->points = points;
}

static const SceneBody *mirrored_bodies(const Description *scene) {
    SceneBody *bodies = copy_of(scene->bodies, scene->body_count, sizeof *bodies);
    for (SceneBody *body = bodies; body < bodies + scene->body_count; body++) {
        flip(&body->position);
        flip(&body->velocity);
        body->angle = -body->angle;
        body->angular_velocity = -body->angular_velocity;
    }
    return bodies;
}

static const SceneJoint *mirrored_joints(const Description *scene) {
    SceneJoint *joints = copy_of(scene->joints, scene->joint_count, sizeof *joints);
    for (SceneJoint *joint = joints; joint < joints + scene->joint_count; joint++) {
        flip(&joint->anchor_a);
        flip(&joint->anchor_b);
        flip(&joint->axis);
        flip(&joint->over_a);
        flip(&joint->over_b);
        if (joint->type != MP_JOINT_PRISMATIC) {
            joint->motor_speed = -joint->motor_speed;
        }
        if (joint->type != MP_JOINT_PRISMATIC && joint->type != MP_JOINT_WHEEL) {
            double lower = joint->lower;
            joint->lower = -joint->upper;
            joint->upper = -lower;
        }
    }
    return joints;
}

static const SceneEvent *mirrored_events(const Description *scene) {
    SceneEvent *events = copy_of(scene->events, scene->event_count, sizeof *events);
    for (SceneEvent *event = events; event < events + scene->event_count; event++) {
        flip(&event->impulse);
        flip(&event->force);
        flip(&event->velocity);
        flip(&event->gravity);
        flip(&event->local_point);
        event->angular_impulse = -event->angular_impulse;
        event->torque = -event->torque;
        event->angular_velocity = -event->angular_velocity;
        if (event->joints.count && scene->joints[event->joints.first].type != MP_JOINT_PRISMATIC) {
            event->motor_speed = -event->motor_speed;
        }
    }
    return events;
}

Description mirror_create(const Description *scene) {
    Description mirror = *scene;
    flip(&mirror.world.gravity);
    mirror_shapes(scene, &mirror);
    mirror.bodies = mirrored_bodies(scene);
    mirror.joints = mirrored_joints(scene);
    mirror.events = mirrored_events(scene);
    return mirror;
}

void mirror_free(Description *mirror) {
    free((void *)mirror->shapes);
    free((void *)mirror->points);
    free((void *)mirror->bodies);
    free((void *)mirror->joints);
    free((void *)mirror->events);
}

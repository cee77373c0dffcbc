/* Chipmunk 7, with its default ten iterations. */
#include "engine.h"

#include <chipmunk/chipmunk.h>

/* Its default of 0.1 is meant for pixels. This is Box2D's, in metres. */
static const double COLLISION_SLOP = 0.005;
static const double SECONDS_BEFORE_SLEEP = 0.5;

typedef struct Simulation {
    cpSpace *space;
    cpBody **bodies;
    cpShape **shapes;
    cpConstraint **joints;
    int body_count, shape_count, joint_count;
    double step_seconds;
} Simulation;

static cpVect convert(mp_vec2 vector) {
    return cpv(vector.x, vector.y);
}

/* A polyline is a shape for each segment. */
static int count_parts(const CastShape *shape) {
    return shape->kind == MP_SHAPE_POLYLINE ? shape->point_count - 1 : 1;
}

static cpShape *new_shape(cpBody *body, const CastShape *shape, int part) {
    if (shape->kind == MP_SHAPE_POLYLINE) {
        return cpSegmentShapeNew(body, convert(shape->points[part]),
                                 convert(shape->points[part + 1]), 0);
    }
    cpVect points[MP_MAX_POLYGON_VERTICES] = {0};
    for (int i = 0; i < shape->point_count; i++) {
        points[i] = convert(shape->points[i]);
    }
    if (shape->kind == MP_SHAPE_CIRCLE) {
        return cpCircleShapeNew(body, shape->radius, points[0]);
    }
    if (shape->kind == MP_SHAPE_CAPSULE) {
        return cpSegmentShapeNew(body, points[0], points[1], shape->radius);
    }
    return cpPolyShapeNew(body, shape->point_count, points, cpTransformIdentity, 0);
}

static cpBody *new_body(const CastBody *cast) {
    if (cast->type == MP_BODY_DYNAMIC) {
        return cpBodyNew(cast->mass, cast->inertia);
    }
    return cast->type == MP_BODY_STATIC ? cpBodyNewStatic() : cpBodyNewKinematic();
}

static void add_body(Simulation *simulation, const Stage *stage, int index) {
    const CastBody *cast = &stage->cast->bodies[index];
    const FrameBody *start = &stage->start[index];
    cpBody *body = new_body(cast);
    cpBodySetPosition(body, convert(start->position));
    cpBodySetAngle(body, start->angle);
    cpBodySetVelocity(body, convert(start->velocity));
    cpBodySetAngularVelocity(body, start->angular_velocity);
    simulation->bodies[simulation->body_count++] = cpSpaceAddBody(simulation->space, body);

    int first_shape = stage->description->bodies[index].shapes.first;
    for (int i = 0; i < cast->shape_count; i++) {
        const SceneShape *material = &stage->description->shapes[first_shape + i];
        for (int part = 0; part < count_parts(&cast->shapes[i]); part++) {
            cpShape *shape = new_shape(body, &cast->shapes[i], part);
            /* Chipmunk multiplies a pair's numbers, so the roots give their geometric mean. */
            cpShapeSetFriction(shape, sqrt(shape_friction(material)));
            cpShapeSetElasticity(shape, sqrt(material->restitution));
            if (stage->description->bodies[index].collides_with == 0) {
                cpShapeSetFilter(shape, CP_SHAPE_FILTER_NONE);
            }
            simulation->shapes[simulation->shape_count++] =
                cpSpaceAddShape(simulation->space, shape);
        }
    }
}

static void add_joint(Simulation *simulation, const SceneJoint *joint, const CastJoint *at) {
    cpSpace *space = simulation->space;
    bool to_world = joint->body_a == SCENE_NONE;
    cpBody *a = to_world ? cpSpaceGetStaticBody(space) : simulation->bodies[joint->body_a];
    cpBody *b = simulation->bodies[joint->body_b];
    bool is_rod = joint->type == MP_JOINT_DISTANCE;
    cpConstraint *made = (is_rod ? cpPinJointNew : cpPivotJointNew2)(
        a, b, convert(at->local_anchor_a), convert(at->local_anchor_b));
    if (is_rod) {
        cpPinJointSetDist(made, at->length);
    }
    cpConstraintSetCollideBodies(made, joint->collide);
    simulation->joints[simulation->joint_count++] = cpSpaceAddConstraint(space, made);
}

static void *open_space(const Stage *stage) {
    const Description *scene = stage->description;
    size_t shape_count = 0;
    for (int i = 0; i < scene->body_count; i++) {
        for (int k = 0; k < stage->cast->bodies[i].shape_count; k++) {
            shape_count += count_parts(&stage->cast->bodies[i].shapes[k]);
        }
    }
    Simulation *simulation = allocate(1, sizeof *simulation);
    simulation->space = cpSpaceNew();
    simulation->bodies = allocate(scene->body_count, sizeof(cpBody *));
    simulation->shapes = allocate(shape_count, sizeof(cpShape *));
    simulation->joints = allocate(scene->joint_count, sizeof(cpConstraint *));
    simulation->step_seconds = 1.0 / stage->cast->rate;
    cpSpaceSetGravity(simulation->space, convert(scene->world.gravity));
    cpSpaceSetCollisionSlop(simulation->space, COLLISION_SLOP);
    if (scene->world.sleep) {
        cpSpaceSetSleepTimeThreshold(simulation->space, SECONDS_BEFORE_SLEEP);
    }
    for (int i = 0; i < scene->body_count; i++) {
        add_body(simulation, stage, i);
    }
    for (int i = 0; i < scene->joint_count; i++) {
        add_joint(simulation, &scene->joints[i], &stage->cast->joints[i]);
    }
    return simulation;
}

static void step(void *context) {
    const Simulation *simulation = context;
    cpSpaceStep(simulation->space, simulation->step_seconds);
}

static Pose pose(void *context, int body) {
    const Simulation *simulation = context;
    cpVect position = cpBodyGetPosition(simulation->bodies[body]);
    return (Pose){{position.x, position.y}, cpBodyGetAngle(simulation->bodies[body])};
}

static void close_space(void *context) {
    Simulation *simulation = context;
    cpSpaceFree(simulation->space);
    for (int i = 0; i < simulation->joint_count; i++) {
        cpConstraintFree(simulation->joints[i]);
    }
    for (int i = 0; i < simulation->shape_count; i++) {
        cpShapeFree(simulation->shapes[i]);
    }
    for (int i = 0; i < simulation->body_count; i++) {
        cpBodyFree(simulation->bodies[i]);
    }
    free(simulation->joints);
    free(simulation->shapes);
    free(simulation->bodies);
    free(simulation);
}

const Engine CHIPMUNK_ENGINE = {"Chipmunk", open_space, step, pose, NULL, close_space};

/* Box2D 3.2, with its default four substeps. */
#include "engine.h"

#include <box2d/box2d.h>
#include <stdlib.h>

enum { SUBSTEPS = 4 };

typedef struct Simulation {
    b2WorldId world;
    b2BodyId ground;
    b2BodyId *bodies;
    float step_seconds;
} Simulation;

static b2Vec2 narrow(mp_vec2 vector) {
    return (b2Vec2){(float)vector.x, (float)vector.y};
}

static void add_shape(b2BodyId body, const CastShape *shape, const SceneShape *material,
                      bool collides) {
    b2ShapeDef def = b2DefaultShapeDef();
    def.material.friction = (float)shape_friction(material);
    def.material.restitution = (float)material->restitution;
    def.filter.maskBits = collides ? def.filter.maskBits : 0;
    if (shape->kind == MP_SHAPE_POLYLINE) {
        for (int i = 1; i < shape->point_count; i++) {
            b2Segment segment = {narrow(shape->points[i - 1]), narrow(shape->points[i])};
            b2CreateSegmentShape(body, &def, &segment);
        }
        return;
    }
    b2Vec2 points[B2_MAX_POLYGON_VERTICES] = {0};
    for (int i = 0; i < shape->point_count; i++) {
        points[i] = narrow(shape->points[i]);
    }
    float radius = (float)shape->radius;
    if (shape->kind == MP_SHAPE_CIRCLE) {
        b2CreateCircleShape(body, &def, &(b2Circle){points[0], radius});
    } else if (shape->kind == MP_SHAPE_CAPSULE) {
        b2CreateCapsuleShape(body, &def, &(b2Capsule){points[0], points[1], radius});
    } else {
        b2Hull hull = b2ComputeHull(points, shape->point_count);
        if (hull.count == 0) {
            give_up("Box2D", "a polygon is too small for it");
        }
        b2Polygon polygon = b2MakePolygon(&hull, 0);
        b2CreatePolygonShape(body, &def, &polygon);
    }
}

static b2BodyId add_body(b2WorldId world, const Stage *stage, int index) {
    static const b2BodyType TYPES[] = {[MP_BODY_DYNAMIC] = b2_dynamicBody,
                                       [MP_BODY_STATIC] = b2_staticBody,
                                       [MP_BODY_KINEMATIC] = b2_kinematicBody};
    const CastBody *cast = &stage->cast->bodies[index];
    const FrameBody *start = &stage->start[index];
    b2BodyDef def = b2DefaultBodyDef();
    def.type = TYPES[cast->type];
    def.position = b2ToPos(narrow(start->position));
    def.rotation = (b2Rot){(float)cos(start->angle), (float)sin(start->angle)};
    def.enableSleep = stage->description->bodies[index].sleep;
    b2BodyId body = b2CreateBody(world, &def);

    int first_shape = stage->description->bodies[index].shapes.first;
    for (int i = 0; i < cast->shape_count; i++) {
        add_shape(body, &cast->shapes[i], &stage->description->shapes[first_shape + i],
                  stage->description->bodies[index].collides_with != 0);
    }
    if (cast->type == MP_BODY_DYNAMIC) {
        b2MassData mass = {.mass = (float)cast->mass, .rotationalInertia = (float)cast->inertia};
        b2Body_SetMassData(body, mass);
    }
    b2Body_SetLinearVelocity(body, narrow(start->velocity));
    b2Body_SetAngularVelocity(body, (float)start->angular_velocity);
    return body;
}

static void place_joint(b2JointDef *def, const Simulation *simulation, const SceneJoint *joint,
                        const CastJoint *at) {
    bool to_world = joint->body_a == SCENE_NONE;
    def->bodyIdA = to_world ? simulation->ground : simulation->bodies[joint->body_a];
    def->bodyIdB = simulation->bodies[joint->body_b];
    def->localFrameA.p = narrow(at->local_anchor_a);
    def->localFrameB.p = narrow(at->local_anchor_b);
    def->collideConnected = joint->collide;
}

static void add_joint(const Simulation *simulation, const SceneJoint *joint, const CastJoint *at) {
    if (joint->type == MP_JOINT_DISTANCE) {
        b2DistanceJointDef def = b2DefaultDistanceJointDef();
        place_joint(&def.base, simulation, joint, at);
        def.length = (float)at->length;
        b2CreateDistanceJoint(simulation->world, &def);
    } else {
        b2RevoluteJointDef def = b2DefaultRevoluteJointDef();
        place_joint(&def.base, simulation, joint, at);
        b2CreateRevoluteJoint(simulation->world, &def);
    }
}

static void *open_world(const Stage *stage) {
    const Description *scene = stage->description;
    b2WorldDef def = b2DefaultWorldDef();
    def.gravity = narrow(scene->world.gravity);
    def.enableSleep = scene->world.sleep;
    def.workerCount = 1;
    b2BodyDef ground = b2DefaultBodyDef();

    Simulation *simulation = allocate(1, sizeof *simulation);
    simulation->world = b2CreateWorld(&def);
    simulation->ground = b2CreateBody(simulation->world, &ground);
    simulation->bodies = allocate(scene->body_count, sizeof *simulation->bodies);
    simulation->step_seconds = 1.0F / (float)stage->cast->rate;
    for (int i = 0; i < scene->body_count; i++) {
        simulation->bodies[i] = add_body(simulation->world, stage, i);
    }
    for (int i = 0; i < scene->joint_count; i++) {
        add_joint(simulation, &scene->joints[i], &stage->cast->joints[i]);
    }
    return simulation;
}

static void step(void *context) {
    const Simulation *simulation = context;
    b2World_Step(simulation->world, simulation->step_seconds, SUBSTEPS);
}

static Pose pose(void *context, int body) {
    const Simulation *simulation = context;
    b2Pos position = b2Body_GetPosition(simulation->bodies[body]);
    b2Rot rotation = b2Body_GetRotation(simulation->bodies[body]);
    return (Pose){{position.x, position.y}, atan2f(rotation.s, rotation.c)};
}

static void close_world(void *context) {
    Simulation *simulation = context;
    b2DestroyWorld(simulation->world);
    free(simulation->bodies);
    free(simulation);
}

const Engine BOX2D_ENGINE = {"Box2D", open_world, step, pose, NULL, close_world};

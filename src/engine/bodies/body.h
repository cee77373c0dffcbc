/* A body's state. What never changes is in its form. */
#ifndef MOONPHYS_BODY_H
#define MOONPHYS_BODY_H

#include "bodies/form.h"
#include "math/trig.h"
#include "math/twist.h"

/* The static body, without shapes, that stands for the world in a joint. */
enum { GROUND = 0 };

typedef struct Body {
    /* The first cache line is all that a resting contact reads. */
    Twist velocity;
    Twist last_shift; /* how far it moved in the last step */
    double swing;     /* the form's */
    uint32_t member;  /* its place in the islands or the impact being solved, or NONE */
    uint8_t type;     /* an mp_body_type */
    bool has_strayed; /* from its course in the last step, perhaps out of its boxes */

    Vec2 position; /* of the centre of mass */
    double angle;
    Rotation rotation;
    double inverse_mass, inverse_inertia;
    Form *form;

    Twist acceleration; /* over the last step, without impacts: a forecast for the next */
    Twist force;        /* applied for the coming step */
    double rest_seconds;
    uint32_t first_contact, first_joint; /* edges */

    Vec2 attraction; /* the acceleration toward all other bodies */
    uint64_t tag;
    char *name;
    uint32_t generation;
    uint32_t first_proxy;
    uint32_t island_size; /* in bodies, in the last step */
    uint32_t next_to_wake;
    uint64_t first_step; /* how many steps the world had taken when it was made */
    uint64_t padding;    /* to whole cache lines */
} Body;

static inline bool is_dynamic(const Body *body) {
    return body->type == MP_BODY_DYNAMIC;
}

/* Its rotation after turning steadily for a time. */
static inline Rotation body_rotation_at(const Body *body, double seconds) {
    double turn = body->velocity.angular * seconds;
    return turn == 0 || body->swing == 0 ? body->rotation : rotation_advance(body->rotation, turn);
}

/* Checks a world and a handle. */
mp_status body_check(const mp_world *world, mp_body handle);

mp_body body_handle(const mp_world *world, uint32_t index);
mp_body_state state_of_body(const mp_world *world, uint32_t index);

/* These two set the pose alone; boxes and contacts are the caller's to renew. */
static inline void body_place(Body *body, Vec2 position, double angle) {
    body->position = position;
    body->angle = angle;
    body->rotation = rotation_from_angle(angle);
}

static inline void body_move(Body *body, Twist shift) {
    body->position = vec_add(body->position, shift.linear);
    if (shift.angular != 0) {
        body_place(body, body->position, body->angle + shift.angular);
    }
}

/* Frees what the body alone holds. */
void body_free(const Memory *memory, Body *body);

#endif

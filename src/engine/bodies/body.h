/* A body's state. What never changes is in its form. */
#ifndef MOONPHYS_BODY_H
#define MOONPHYS_BODY_H

#include "bodies/form.h"
#include "math/twist.h"
#include <base/trig.h>

/* The static body, without shapes, that stands for the world in a joint. */
enum { GROUND = 0 };

typedef enum DebtKind { PAIR_DEBT, GROUP_DEBT, DEBT_KINDS } DebtKind;

typedef struct Body {
    Vec2 position; /* of the centre of mass */
    double angle;
    Rotation rotation;
    Twist velocity;
    Twist acceleration; /* over the last stride, without impacts: a forecast for the next */
    Form *form;
    double mass; /* its form's, until it is set */
    double inverse_mass, inverse_inertia;
    uint32_t first_proxy;
    uint32_t first_joint, first_contact; /* edges */
    mp_body_type type;

    Twist force;     /* applied for the coming step */
    Vec2 attraction; /* the acceleration toward all other bodies */
    float rest_seconds;
    float rate_needed;       /* by its island, in strides a second */
    float debts[DEBT_KINDS]; /* of work on impacts; see impact_budget.h */
    uint32_t since, due; /* while it is parked: the times in the step that it went from and to */
    uint32_t first_step; /* how many steps the world had taken when it was made, wrapped */

    uint32_t generation;
    uint32_t next_to_wake;
    uint64_t tag;
    char *name;
} Body;

/* A rough displacement. `turn` is how far turning moves the surface. */
typedef struct Movement {
    float x, y, turn;
} Movement;

/* All that a pass over every pair needs of a body, kept apart so that it stays in the cache. */
typedef struct BodyBrief {
    Movement last, next;  /* in the last stride, and as expected in the coming one */
    float room;           /* how far it may yet move within its boxes */
    float size;           /* as in its form */
    uint32_t member;      /* its place in the islands or the impact being solved, or NONE */
    uint32_t island_root; /* the first body of its island in the last stride */
    uint32_t island_size; /* in bodies; 0 if not dynamic */
} BodyBrief;

static inline Movement movement_of(const Body *body, Twist shift) {
    return (Movement){(float)shift.linear.x, (float)shift.linear.y,
                      (float)(fabs(shift.angular) * body->form->swing)};
}

static inline float movement_size(Movement movement) {
    return fabsf(movement.x) + fabsf(movement.y) + movement.turn;
}

/* No two points of two bodies move further against each other. */
static inline float movement_between(Movement a, Movement b) {
    return (fabsf(b.x - a.x) + fabsf(b.y - a.y)) + (a.turn + b.turn);
}

/* Passes over many bodies ask for one this far ahead, since large worlds lie outside the cache. */
enum { PREFETCH_AHEAD = 12 };

static inline void body_prefetch(const Body *body) {
    __builtin_prefetch(&body->velocity);
    __builtin_prefetch(&body->form);
    __builtin_prefetch(&body->force);
    __builtin_prefetch(&body->rest_seconds);
}

static inline bool is_dynamic(const Body *body) {
    return body->type == MP_BODY_DYNAMIC;
}

static inline double body_inertia(const Body *body) {
    const Form *form = body->form;
    return body->mass == form->mass ? form->inertia : form->inertia * (body->mass / form->mass);
}

/* Its change of velocity for an impulse. */
static inline Twist body_yield(const Body *body, Twist impulse) {
    return (Twist){vec_scale(impulse.linear, body->inverse_mass),
                   impulse.angular * body->inverse_inertia};
}

static inline void body_push(Body *body, Twist impulse) {
    body->velocity = twist_add(body->velocity, body_yield(body, impulse));
}

/* Its change of speed along a direction, for a unit impulse along it. */
static inline double body_response(const Body *body, Twist on) {
    return twist_dot(on, body_yield(body, on));
}

/* As forecast, at a time in the stride. */
static inline Twist velocity_at(const Body *body, double seconds) {
    return twist_advance(body->velocity, body->acceleration, seconds);
}

/* Its rotation after turning steadily for a time. */
static inline Rotation body_rotation_at(const Body *body, double seconds) {
    double turn = body->velocity.angular * seconds;
    return turn == 0 || body->form->swing == 0 ? body->rotation
                                               : rotation_advance(body->rotation, turn);
}

bool body_exists(const mp_world *world, mp_body handle);

/* Each checks a world and a handle; the second that the body is dynamic, or kinematic. */
mp_status body_check(const mp_world *world, mp_body body);
mp_status body_check_type(const mp_world *world, mp_body body, mp_body_type type);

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

/* A contact lasts while the boxes of two pieces overlap. It has points, and is "near", while they
 * could meet within a stride. Its forces carry over to start the next stride. */
#ifndef MOONPHYS_CONTACT_H
#define MOONPHYS_CONTACT_H

#include "bodies/form.h"
#include "collision/collide.h"
#include "core/edges.h"
#include "math/twist.h"
#include "tolerances.h"

typedef struct ContactPoint {
    double lever[SIDES]; /* arm × normal */
    double gap;          /* at the bodies' present poses, to first order */
    double force;        /* in the last substep */
} ContactPoint;

/* Forces averaged over the last stride's substeps. They are only reported. */
typedef struct MeanForces {
    float normal[MAX_MANIFOLD_POINTS], friction;
} MeanForces;

/* When a sensor's overlap began, or the step did. */
typedef struct Sensed {
    uint64_t step;
    double seconds;
} Sensed;

typedef struct Contact {
    uint32_t bodies[SIDES], proxies[SIDES];
    float size; /* of the smaller dynamic piece */
    uint8_t count;
    uint8_t feature; /* see meeting.h */
    bool is_bouncy;
    bool has_belt_or_rolling : 1;
    bool is_ignored : 1; /* a joint keeps the two bodies from colliding */
    bool has_static_friction : 1;
    bool is_on_curve : 1;
    bool has_sensor : 1;
    bool is_sensed : 1; /* the pieces overlapped in this step, and the first point says where */

    Vec2 normal; /* from A toward B */
    union {
        ContactPoint points[MAX_MANIFOLD_POINTS];
        struct {
            ContactPoint first_point;
            Sensed sensed; /* in place of the second point's levers */
        };
    };
    double depth[SIDES]; /* arm · normal: the lever of friction, which both points share */
    double friction_force;
    double friction;       /* the coefficient */
    float bend, slip_bend; /* see bend.h */
    float rolling_torque;
    float slip; /* at the start of the stride, if it has static friction */
    MeanForces mean;
    uint32_t tally; /* or NONE */
} Contact;

/* Bits that say which arithmetic a contact needs. The extras are belts, rolling and bending. */
enum { HAS_TWO_POINTS = 1, HAS_EXTRAS = 2, CONTACT_KINDS = 4 };

/* The solver adds one for a load, and one more if it has friction. */
enum { UNLOADED, SLIPPERY_LOAD, GRIPPING_LOAD };

/* All that a pass over every pair needs of a contact, kept apart so that it stays in the cache. */
typedef struct ContactBrief {
    uint32_t bodies[SIDES];
    float leeway; /* how far the pieces may yet move before they are collided anew */
    uint8_t kind;
    bool may_bounce; /* it is bouncy and near */
    uint8_t load;    /* in the last stride */
    uint8_t turning; /* see contact_turning */
} ContactBrief;

enum { TURNING_BIAS = 128 };

/* How fast its normal turns as it slides along a curve, in radians a second, rounded up to a power
 * of two; or 0. It is reckoned higher for a small body, which would otherwise sag through. */
static inline double contact_turning(const ContactBrief *brief) {
    return brief->turning == 0 ? 0 : ldexp(1, brief->turning - TURNING_BIAS);
}

bool contacts_make_room(mp_world *world, uint32_t more);
void contact_create(mp_world *world, uint32_t first_proxy, uint32_t second_proxy, uint8_t feature);
void contact_destroy(mp_world *world, uint32_t index);

/* Whether the boxes of its pieces no longer overlap. */
bool contact_has_parted(const mp_world *world, const Contact *contact);
void contacts_destroy_parted(mp_world *world);

/* Has a body's contacts collided anew, and checked against its joints, in the next stride. */
void contacts_expire(mp_world *world, uint32_t body);

/* Multiplies the forces that awake contacts start from. */
void contacts_scale_forces(mp_world *world, double factor);

/* The coefficient while it is stuck, or while it slips. */
double contact_friction(const mp_world *world, const Contact *contact, bool is_stuck);

double contact_restitution(const mp_world *world, const Contact *contact);

/* How much faster than the bodies the two surfaces slip, toward the normal's left. */
double contact_belt_speed(const mp_world *world, const Contact *contact);

/* The most torque against rolling for each unit of normal force. */
double contact_rolling_arm(const mp_world *world, const Contact *contact);

/* How fast a point opens when A and B move so. */
static inline double contact_opening(const Contact *contact, int point, Twist a, Twist b) {
    const double *lever = contact->points[point].lever;
    return vec_dot(contact->normal, vec_sub(b.linear, a.linear)) + lever[SIDE_B] * b.angular -
           lever[SIDE_A] * a.angular;
}

/* How fast B's surface slips over A's, toward the normal's left. */
static inline double contact_slip(const Contact *contact, Twist a, Twist b) {
    return vec_cross(contact->normal, vec_sub(b.linear, a.linear)) +
           contact->depth[SIDE_B] * b.angular - contact->depth[SIDE_A] * a.angular;
}

/* From the centre of one side's body to a point. */
static inline Vec2 contact_arm(const Contact *contact, int point, int side) {
    return vec_advance(vec_scale(contact->normal, contact->depth[side]), vec_left(contact->normal),
                       -contact->points[point].lever[side]);
}

static inline void contact_prefetch(const Contact *contact) {
    __builtin_prefetch(contact);
    __builtin_prefetch(&contact->points[1]);
    __builtin_prefetch(&contact->mean);
}

static inline double contact_load(const Contact *contact) {
    return contact->points[0].force + contact->points[1].force;
}

static inline bool contact_is_loaded(const Contact *contact) {
    return contact->points[0].force > 0 || contact->points[1].force > 0;
}

#endif

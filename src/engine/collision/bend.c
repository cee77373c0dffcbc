#include "collision/bend.h"

#include "world.h"

/* The two centres of curvature, which ride on the bodies. A face has none, and lends the point of
 * its body that lies under the other's. */
typedef struct Centers {
    double depth[SIDES]; /* arm · normal */
    double distance;     /* from A's to B's, along the normal */
    double passing;      /* B's speed past A's, toward the normal's left */
    double turning;      /* of the normal, in radians a second */
} Centers;

static Centers find_centers(const Contact *contact, const double radii[SIDES], Vec2 apart,
                            const Twist motion[SIDES]) {
    double between = vec_dot(contact->normal, apart);
    double a = contact->depth[SIDE_A] - radii[SIDE_A];
    double b = contact->depth[SIDE_B] + radii[SIDE_B];
    Centers centers = {.depth = {isfinite(a) ? a : b + between, isfinite(b) ? b : a - between}};
    centers.passing =
        vec_cross(contact->normal, vec_sub(motion[SIDE_B].linear, motion[SIDE_A].linear)) +
        centers.depth[SIDE_B] * motion[SIDE_B].angular -
        centers.depth[SIDE_A] * motion[SIDE_A].angular;
    if (isfinite(a + b)) {
        centers.distance = between + b - a;
        centers.turning = centers.passing / centers.distance;
    } else {
        centers.turning = motion[isfinite(a) ? SIDE_B : SIDE_A].angular;
    }
    return centers;
}

static double find_bend(const Centers *centers, const Twist motion[SIDES]) {
    return centers->turning * (2 * centers->passing - centers->turning * centers->distance) +
           motion[SIDE_A].angular * motion[SIDE_A].angular * centers->depth[SIDE_A] -
           motion[SIDE_B].angular * motion[SIDE_B].angular * centers->depth[SIDE_B];
}

/* The point that bears the most, or else is the nearest. */
static int leading_point(const Contact *contact) {
    const ContactPoint *points = contact->points;
    return contact->count > 1 && (contact_is_loaded(contact) ? points[1].force > points[0].force
                                                             : points[1].gap < points[0].gap);
}

/* An unloaded contact lasts if it is closed, and no faster than a stride of pressing explains. A
 * bend that parts it explains no bounce, which needs the normal of its moment or gains energy. */
static bool lasts(const mp_world *world, const Contact *contact, const Body *a, const Body *b,
                  double bend) {
    int point = leading_point(contact);
    double pressing = fabs(contact_opening(contact, point, a->acceleration, b->acceleration));
    double bending = contact->is_bouncy ? max_of(-bend, 0) : fabs(bend);
    return contact_is_loaded(contact) ||
           (contact->points[point].gap < CONTACT_SLOP * contact->size &&
            -contact_opening(contact, point, a->velocity, b->velocity) <=
                (pressing + bending) * world->stride.seconds);
}

void contact_bend(const mp_world *world, Contact *contact, const double radii[SIDES]) {
    const Body *a = &world->bodies.items[contact->bodies[SIDE_A]];
    const Body *b = &world->bodies.items[contact->bodies[SIDE_B]];
    double half = world->stride.seconds / 2;
    const Twist motion[SIDES] = {velocity_at(a, half), velocity_at(b, half)};
    Vec2 velocity = vec_sub(motion[SIDE_B].linear, motion[SIDE_A].linear);
    Vec2 apart = vec_sub(b->position, a->position);
    Centers centers = find_centers(contact, radii, apart, motion);
    double bend = find_bend(&centers, motion);
    /* A normal that turns by a radian within the stride is that of a corner flying past. */
    if (!(fabs(centers.turning) * world->stride.seconds < 1) ||
        !lasts(world, contact, a, b, bend)) {
        return;
    }

    double slip_bend = -centers.turning * vec_dot(contact->normal, velocity);
    double rolling[SIDES]; /* how fast each body turns against the normal */
    for (int side = 0; side < SIDES; side++) {
        rolling[side] = motion[side].angular - centers.turning;
        double deepening = rolling[side] * contact->points[leading_point(contact)].lever[side];
        slip_bend += (side == SIDE_B ? deepening : -deepening) * motion[side].angular;
        contact->depth[side] += deepening * half;
    }
    contact->bend = (float)bend;
    contact->slip_bend = (float)slip_bend;
    contact->normal =
        vec_rotate(rotation_advance((Rotation){1, 0}, centers.turning * half), contact->normal);

    /* The force acts along one line, through the centre of the surface that is not a face. */
    int round = isfinite(radii[SIDE_B]) ? SIDE_B : SIDE_A;
    double offset = vec_cross(vec_advance(apart, velocity, half), contact->normal);
    for (int i = 0; i < contact->count; i++) {
        double *lever = contact->points[i].lever;
        lever[round] -= rolling[round] * centers.depth[round] * half;
        lever[SIDE_B - round] = lever[round] + (round == SIDE_B ? offset : -offset);
    }
}

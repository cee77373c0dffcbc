#include "collision/sweep_curve.h"

#include "collision/distance.h"

enum { MAX_LOOKS = 256 };

/* In radians a stride. A normal that turns more is not left to bend.h, but followed from chord to
 * chord by impacts, which lose energy but let nothing through. */
static const double MOST_BENT = 0.5;

/* A touch as it moves. */
typedef struct Passing {
    Nearest nearest;
    Vec2 velocity;  /* of B's centre of curvature over A, or of B's point if that is on a face */
    double opening; /* of the gap */
    double across;  /* how fast that centre goes toward the normal's left */
    double bow;     /* the curvature of the gap along the way; negative in a hollow */
} Passing;

static Vec2 velocity_over_a(const Sweep *sweep, const Encounter *seen, Vec2 point) {
    Twist a = sweep->bodies[SIDE_A]->velocity;
    Twist b = sweep->bodies[SIDE_B]->velocity;
    Vec2 linear = vec_unrotate(seen->frame, vec_sub(b.linear, a.linear));
    return vec_advance(vec_advance(linear, vec_left(vec_sub(point, seen->offset)), b.angular),
                       vec_left(point), -a.angular);
}

static Vec2 center_of_b(const Manifold *manifold) {
    double radius = isfinite(manifold->radii[SIDE_B]) ? manifold->radii[SIDE_B] : 0;
    return vec_advance(manifold->points[0].on_a, manifold->normal, manifold->gap + radius);
}

static Passing look(const Sweep *sweep, int feature, double time, Encounter *seen) {
    Placed other = sweep_place(sweep, time, seen);
    Passing now = {.nearest = stretch_meet(sweep->bodies[SIDE_A]->form, sweep->pieces[SIDE_A],
                                           &other, feature, graze_depth(sweep))};
    const Manifold *manifold = &now.nearest.manifold;
    /* A long way is worth a better bound than the rough one. */
    if (manifold->count == 0 && time > sweep->start && is_stretch(other.piece)) {
        Placed own = {sweep->bodies[SIDE_A]->form, sweep->pieces[SIDE_A], {0, 0}, {1, 0}};
        now.nearest.clearance = pieces_apart(&own, &other, sweep->size).gap;
    }
    if (manifold->count > 0) {
        now.velocity = velocity_over_a(sweep, seen, center_of_b(manifold));
        now.opening = vec_dot(manifold->normal, now.velocity);
        now.across = vec_cross(manifold->normal, now.velocity);
        double apart = manifold->radii[SIDE_A] + manifold->radii[SIDE_B] + manifold->gap;
        now.bow = 1 / copysign(max_of(fabs(apart), CONTACT_SLOP * sweep->size), apart);
    }
    return now;
}

/* The curvature of the hollow that a feature is in, or may come to on this stretch. */
static double hollow_ahead(const Sweep *sweep, const Passing *now) {
    return max_of(-now->bow, now->nearest.is_own ? 0 : sweep->pieces[SIDE_A]->curvature);
}

/* Whether it is in touch, and nears or leaves the curve no faster than the curve's turning
 * explains.
 */
static bool slides(const Sweep *sweep, const Passing *now, double remaining) {
    double slop = CONTACT_SLOP * sweep->size;
    double travel = fabs(now->across) * remaining;
    double turn = min_of(max_of(-now->bow, 0) * travel, MOST_BENT);
    return now->nearest.manifold.count > 0 && now->nearest.manifold.gap < slop &&
           fabs(now->opening) * remaining < slop + turn * travel / 2;
}

/* Whether one contact can hold a feature that slides for the rest of the stride. Even with bending
 * it must not stray far, since an impact within the stride would find it on its straight path. */
static bool can_follow(const Sweep *sweep, const Passing *now, double time) {
    double travel = fabs(now->across) * (sweep->end - time);
    double hollow = max_of(-now->bow, 0);
    double ahead = hollow_ahead(sweep, now);
    double deepest = CONTACT_DEEPEST * sweep->size;
    double room = clamp(deepest + now->nearest.manifold.gap / 2, deepest / 8, deepest);
    bool is_bent = time == 0 && hollow * travel < MOST_BENT;
    double unfollowed = is_bent ? ahead / 4 : ahead;
    return unfollowed * travel * travel / 2 <= room;
}

/* Whether a feature has gone deep enough, and fast enough, for an impact to turn it. */
static bool ends_chord(const Sweep *sweep, const Passing *now) {
    static const double MARGINS = 3; /* a stride's pressing is in the margin */
    return now->nearest.is_own && -now->opening * sweep->end > MARGINS * sweep->margin &&
           now->nearest.manifold.gap < -CONTACT_DEEPEST * sweep->size / 2;
}

/* See contact_turning. */
static double turning_of(const Sweep *sweep, const Passing *now) {
    static const double SMALL_BODY = 1.0 / 256; /* of the hollow's radius */
    double hollow = hollow_ahead(sweep, now);
    return fabs(now->across) *
           max_of(max_of(now->bow, hollow), sqrt(SMALL_BODY * hollow / sweep->size));
}

/* How long the feature can be left unwatched. */
static double time_unwatched(const Sweep *sweep, const Drift *drift, const Passing *now,
                             const Encounter *seen) {
    const Nearest *nearest = &now->nearest;
    double room = max_of(nearest->clearance, 0) + CONTACT_DEEPEST * sweep->size;
    if (nearest->manifold.count == 0 || !nearest->is_own) {
        return room / drift->speed;
    }
    Vec2 normal = vec_rotate(seen->frame, nearest->manifold.normal);
    double nearing = drift->whirl - vec_dot(normal, drift->velocity);
    double hollow = now->bow < 0 ? max_of(-now->bow, sweep->pieces[SIDE_A]->curvature) : 0;
    double pace =
        nearing + sqrt(nearing * nearing + 4 * hollow * drift->speed * drift->speed * room);
    return pace > 0 ? 2 * room / min_of(pace, 2 * drift->speed) : INFINITY;
}

/* Gives the curve the radius that turns a round feature's normal as the arcs that it will pass in
 * this stride do, so that it arrives along them. */
static void average_radius(const Sweep *sweep, const Passing *now, Manifold *manifold) {
    Vec2 center = center_of_b(manifold);
    Vec2 along = vec_left(manifold->normal);
    double travel = now->across * sweep->end;
    double height = manifold->gap + manifold->radii[SIDE_B];
    Vec2 goal = vec_advance(center, along, travel);
    Spot spot = curve_nearest(sweep->bodies[SIDE_A]->form, sweep->pieces[SIDE_A], goal);
    Vec2 tangent = arc_foot(&spot.arc, goal).tangent;
    double slope = vec_cross(along, tangent) / vec_dot(along, tangent);
    bool is_same_arc = vec_dot(vec_sub(center, spot.arc.start), spot.arc.start_tangent) >= 0 &&
                       vec_dot(vec_sub(center, spot.arc.end), spot.arc.end_tangent) <= 0;
    if (!is_same_arc && spot.past == WITHIN && fabs(travel) > CONTACT_TOUCH * sweep->size) {
        manifold->radii[SIDE_A] = fabs(slope) < ROUNDING ? INFINITY : travel / slope - height;
    }
}

/* Whether something that is not yet borne will only graze a sharp place on its way to the surface
 * that goes on from there, as where two floors meet. */
static bool only_grazes(const Sweep *sweep, double gap, double opening, double across, double bow) {
    double deepest = gap - opening * opening / (2 * bow * across * across);
    return vec_is_zero(sweep->loaded_normal) && opening < 0 && bow > 0 &&
           deepest > -graze_depth(sweep);
}

static Slide sweep_stretch(const Sweep *sweep, int feature, Encounter *seen) {
    Drift drift = sweep_drift(sweep);
    Slide slide = {0};
    double time = sweep->start;
    double before = time; /* of the look before the last */
    Passing now;
    for (int looks = 0; looks == 0 || (looks < MAX_LOOKS && time < sweep->end); looks++) {
        before = looks > 0 ? seen->time : time;
        now = look(sweep, feature, time, seen);
        double remaining = sweep->end - time;
        double gap = now.nearest.manifold.count > 0 ? now.nearest.manifold.gap : INFINITY;
        if (now.nearest.clearance > sweep->margin + drift.speed * remaining) {
            now.nearest.is_own = false;
            break;
        }
        /* A neighbour that is struck looks at other times, and may find the place to be here. */
        double wait =
            now.nearest.is_own && now.opening < 0 ? max_of(gap, 0) / -now.opening : INFINITY;
        if (slides(sweep, &now, remaining)) {
            bool is_followed = can_follow(sweep, &now, time);
            slide.turning = max_of(slide.turning, turning_of(sweep, &now));
            slide.is_by_chords |= !is_followed;
            wait = is_followed || (time > sweep->start && ends_chord(sweep, &now)) ? 0 : INFINITY;
        }
        if (min_of(wait, remaining) * drift.speed <= sweep->precision) {
            break;
        }
        time += min_of(wait, time_unwatched(sweep, &drift, &now, seen));
        slide.is_cut_short = looks == MAX_LOOKS - 1 && time < sweep->end;
    }
    Manifold *manifold = &seen->manifold;
    *manifold = now.nearest.manifold;
    seen->opening[0] = now.opening;
    if (!now.nearest.is_own || manifold->count == 0 ||
        (vec_dot(now.nearest.edge, now.velocity) < 0 &&
         only_grazes(sweep, manifold->gap, now.opening, now.across, now.bow))) {
        *manifold = (Manifold){.gap = now.nearest.clearance};
    } else if (seen->time == 0 && is_finite_and_at_least(manifold->radii[SIDE_B], 0)) {
        average_radius(sweep, &now, manifold);
    } else if (seen->time > sweep->start && !slides(sweep, &now, sweep->end) &&
               manifold->gap < -2 * CONTACT_DEEPEST * sweep->size) {
        /* It followed another feature in, and so must not seem to strike before that one. */
        manifold->points[0].gap =
            max_of(manifold->gap, min_of(now.opening, 0) * (seen->time - before));
    }
    return slide;
}

/* Whether a corner of a curve that bears nothing will pass the end of a face before it does more
 * than graze it, as under a box that slides from one hollow onto the next. */
static bool slips_off_face(const Sweep *sweep, const Manifold *manifold, double opening,
                           double across) {
    return vec_is_zero(sweep->loaded_normal) && opening < 0 && -2 * opening < fabs(across) &&
           manifold->gap + opening * manifold->inset / fabs(across) > -graze_depth(sweep) &&
           manifold->inset < sweep->margin + 2 * fabs(across) * sweep->end;
}

/* A corner pushes only in directions that the curve leans away from on both sides. A face that lies
 * nearly flat may tip onto it. */
static bool corner_is_felt(const Sweep *sweep, int side, const Encounter *seen) {
    const Manifold *manifold = &seen->manifold;
    const Body *body = sweep->bodies[side];
    double sign = side == SIDE_A ? 1 : -1;
    Rotation turn = rotation_relative(seen->frame, body_rotation_at(body, seen->time));
    Vec2 velocity = velocity_over_a(sweep, seen, center_of_b(manifold));
    bool comes_on = true;
    for (int way = BACKWARD; way <= FORWARD; way++) {
        Vec2 arm = vec_rotate(turn, corner_arm(body->form, sweep->pieces[side], way));
        if (sign * vec_dot(arm, manifold->normal) > (is_corner(manifold) ? 0 : NEARLY_FLAT)) {
            return false;
        }
        comes_on &= sign * vec_dot(arm, velocity) >= 0;
    }
    double across = vec_cross(manifold->normal, velocity);
    if (!is_corner(manifold)) {
        return !slips_off_face(sweep, manifold, seen->opening[0], across);
    }
    double apart = manifold->radii[SIDE_A] + manifold->radii[SIDE_B] + manifold->gap;
    return !comes_on || !only_grazes(sweep, manifold->gap, seen->opening[0], across, 1 / apart);
}

Slide sweep_along_curve(const Sweep *sweep, int feature, Encounter *encounter) {
    if (is_stretch(sweep->pieces[SIDE_A])) {
        return sweep_stretch(sweep, feature, encounter);
    }
    sweep_to_encounter(sweep, encounter);
    for (int side = 0; side < SIDES && encounter->manifold.count > 0; side++) {
        if (is_curve_corner(sweep->pieces[side]) && !corner_is_felt(sweep, side, encounter)) {
            encounter->manifold.count = 0;
        }
    }
    return (Slide){0};
}

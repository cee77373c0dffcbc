/* Conservative advancement (Brian Mirtich), with Newton's steps where turning allows. */
#include "collision/sweep.h"

#include "collision/contact.h"
#include "collision/seams.h"

enum { MAX_LOOKS = 64 };

/* Returns whether the manifold was at a polyline's inner point, and is now on the face beside it.
 */
static bool follow_polyline(const Sweep *sweep, const Hull *a, const Hull *b, Rotation turn,
                            Encounter *seen) {
    int side = sweep->pieces[SIDE_B]->kind == MP_SHAPE_POLYLINE ? SIDE_B : SIDE_A;
    const Piece *piece = sweep->pieces[side];
    if (piece->kind != MP_SHAPE_POLYLINE || !isfinite(seen->manifold.radii[side])) {
        return false;
    }
    Vec2 beyond[2];
    for (int end = 0; end < 2; end++) {
        Vec2 point = sweep->bodies[side]->form->points[piece->beyond[end]];
        beyond[end] = side == SIDE_A ? point : vec_add(seen->offset, vec_rotate(turn, point));
    }
    return pass_inner_point(a, b, side, beyond, graze_depth(sweep), &seen->manifold);
}

/* A contact that bears a load along its normal is at no corner, and a crowd keeps its faces. */
static void smooth_seam(const Sweep *sweep, const Drift *drift, const Hull *a, const Hull *b,
                        Encounter *seen) {
    Manifold *manifold = &seen->manifold;
    bool is_new =
        vec_dot(manifold->normal, vec_unrotate(seen->frame, sweep->loaded_normal)) < SAME_SURFACE;
    if (!is_new && sweep->is_in_crowd) {
        return;
    }
    double remaining = sweep->end - seen->time;
    double creep =
        sweep->is_in_crowd ? INFINITY : sweep->stride->fall * sweep->stride->rate * remaining;
    Passage passage = {vec_scale(vec_unrotate(seen->frame, drift->velocity), remaining),
                       drift->whirl * remaining, graze_depth(sweep),
                       CONTACT_TIE * sweep->size + sweep->stride->fall, creep};
    if (!(is_new && pass_corner(a, b, &passage, manifold)) && drift->speed * remaining > creep) {
        choose_face(a, b, &passage, manifold);
    }
}

/* Two discs about their bodies' centres look the same however they have turned. */
static void look_at_discs(const Sweep *sweep, const Drift *drift, double time, Encounter *seen) {
    Vec2 apart = vec_sub(sweep->bodies[SIDE_B]->position, sweep->bodies[SIDE_A]->position);
    seen->time = time;
    seen->frame = (Rotation){1, 0};
    seen->offset = vec_advance(apart, drift->velocity, time);
    seen->manifold = collide_points((Vec2){0, 0}, sweep->pieces[SIDE_A]->radius, seen->offset,
                                    sweep->pieces[SIDE_B]->radius, (Vec2){0, 1});
    seen->opening[0] = vec_dot(seen->manifold.normal, drift->velocity);
}

static void look(const Sweep *sweep, const Drift *drift, double time, Encounter *seen) {
    const Body *a = sweep->bodies[SIDE_A];
    const Body *b = sweep->bodies[SIDE_B];
    double remaining = sweep->end - time;
    Rotation turn = sweep_place(sweep, time, seen).turn;

    HullStorage storage;
    Hull hull_a = form_hull(a->form, sweep->pieces[SIDE_A]);
    Hull own_b = form_hull(b->form, sweep->pieces[SIDE_B]);
    Hull hull_b = hull_place(&own_b, seen->offset, turn, &storage);
    Manifold *manifold = &seen->manifold;
    double reach = sweep->margin + drift->speed * remaining;
    *manifold = collide(&hull_a, &hull_b, reach, CONTACT_TIE * sweep->size);

    Vec2 velocity = vec_unrotate(seen->frame, drift->velocity);
    double nearing = drift->whirl - min_of(vec_dot(manifold->normal, velocity), 0);
    bool may_meet = manifold->count > 0 && manifold->gap < sweep->margin + nearing * remaining;
    if (may_meet && hull_a.count > 1 && !follow_polyline(sweep, &hull_a, &hull_b, turn, seen)) {
        smooth_seam(sweep, drift, &hull_a, &hull_b, seen);
    }
    for (int i = 0; i < manifold->count; i++) {
        Vec2 normal = manifold->normal;
        Vec2 arm = manifold->points[i].on_a;
        seen->opening[i] = vec_dot(normal, velocity) +
                           vec_cross(vec_sub(arm, seen->offset), normal) * b->velocity.angular -
                           vec_cross(arm, normal) * a->velocity.angular;
    }
}

/* The time until a point closes at its present speed: 0 if one stays in touch, or infinity. */
static double time_to_close(const Sweep *sweep, const Encounter *seen) {
    double slop = CONTACT_SLOP * sweep->size;
    double soonest = INFINITY;
    for (int i = 0; i < seen->manifold.count; i++) {
        double gap = seen->manifold.points[i].gap;
        double opening = seen->opening[i];
        if (opening < 0) {
            soonest = min_of(soonest, max_of(gap, 0) / -opening);
        }
        bool lingers = fabs(opening) * (sweep->end - seen->time) < slop;
        if (gap < min_of(slop, sweep->precision) && lingers) {
            return 0;
        }
    }
    return soonest;
}

/* How long turning can be left unwatched. Without it the gap is a convex function of time, so
 * nothing happens before the points close. */
static double time_unwatched(const Sweep *sweep, const Drift *drift, const Encounter *seen) {
    double unseen = CONTACT_DEEPEST * sweep->size;
    if (drift->whirl * (sweep->end - seen->time) <= unseen) {
        return INFINITY;
    }
    Vec2 normal = vec_rotate(seen->frame, seen->manifold.normal);
    double nearing = drift->whirl - vec_dot(normal, drift->velocity);
    return nearing > 0 ? (max_of(seen->manifold.gap, 0) + unseen) / nearing : INFINITY;
}

void sweep_to_encounter(const Sweep *sweep, Encounter *encounter) {
    Drift drift = sweep_drift(sweep);

    /* Most pairs are parted by the circles that hold their bodies. */
    const Body *a = sweep->bodies[SIDE_A];
    const Body *b = sweep->bodies[SIDE_B];
    double time = sweep->start;
    Vec2 apart = vec_advance(vec_sub(b->position, a->position), drift.velocity, time);
    double clearance = vec_length(apart) - (a->form->extent + b->form->extent);
    if (clearance > sweep->margin + drift.speed * (sweep->end - time)) {
        encounter->time = time;
        encounter->manifold.count = 0;
        encounter->manifold.gap = clearance;
        return;
    }
    bool are_discs = sweep->pieces[SIDE_A]->swing + sweep->pieces[SIDE_B]->swing == 0;
    for (int looks = 0; looks < MAX_LOOKS; looks++) {
        (are_discs ? look_at_discs : look)(sweep, &drift, time, encounter);
        if (encounter->manifold.count == 0 ||
            drift.speed * (sweep->end - time) <= sweep->precision) {
            return;
        }
        double wait = time_to_close(sweep, encounter);
        if (wait * drift.speed <= sweep->precision) {
            return;
        }
        time += min_of(wait, time_unwatched(sweep, &drift, encounter));
        if (!(time < sweep->end)) {
            return;
        }
    }
}

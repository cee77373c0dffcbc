#include "collision/sensing.h"

#include "collision/distance.h"
#include "world.h"

enum { MAX_LOOKS = 256 };

/* Conservative advancement, to the first overlap. */
static bool sweep_to_overlap(const Sweep *sweep, Encounter *seen) {
    const Placed a = {sweep->bodies[SIDE_A]->form, sweep->pieces[SIDE_A], {0, 0}, {1, 0}};
    Drift drift = sweep_drift(sweep);
    double touch = CONTACT_TOUCH * sweep->size;
    double time = sweep->start;
    for (int looks = 0; looks < MAX_LOOKS; looks++) {
        Placed b = sweep_place(sweep, time, seen);
        seen->manifold = pieces_apart(&a, &b, touch / 2);
        double gap = seen->manifold.gap;
        if (gap <= touch) {
            return true;
        }
        Vec2 normal = vec_rotate(seen->frame, seen->manifold.normal);
        double nearing =
            is_stretch(a.piece) ? drift.speed : drift.whirl - vec_dot(normal, drift.velocity);
        /* What may only be passing alongside is looked at no more than a graze apart. */
        bool is_exact = drift.whirl == 0 && !is_stretch(a.piece);
        double stride = is_exact ? gap : max_of(gap, CONTACT_MARGIN * sweep->size);
        if (nearing * (sweep->end - time) <= gap) {
            break;
        }
        time = min_of(time + stride / nearing, sweep->end);
    }
    return false;
}

static void note_overlap(Contact *contact, const Encounter *seen) {
    const Manifold *manifold = &seen->manifold;
    Vec2 place =
        vec_lerp(manifold->points[0].on_a, manifold->points[manifold->count - 1].on_a, 0.5);
    const Vec2 arms[SIDES] = {place, vec_sub(place, seen->offset)};
    contact->normal = vec_rotate(seen->frame, manifold->normal);
    contact->points[0].gap = 0; /* nothing is pressed in, however deep it goes */
    for (int side = 0; side < SIDES; side++) {
        contact->points[0].lever[side] = vec_cross(arms[side], manifold->normal);
        contact->depth[side] = vec_dot(arms[side], manifold->normal);
    }
}

double contact_sense(const mp_world *world, Contact *contact, const Sweep *sweep) {
    /* An overlap that was foreseen for later than this never came, since the course has changed. */
    double stride_start = seconds_into_step(world, world->strides.now);
    if (contact->is_sensed && contact->sensed.step == world->effort.steps &&
        contact->sensed.seconds < stride_start + sweep->start) {
        return -1;
    }
    Encounter seen;
    contact->is_sensed = sweep_to_overlap(sweep, &seen);
    if (contact->is_sensed) {
        contact->sensed = (Sensed){world->effort.steps, stride_start + seen.time};
        note_overlap(contact, &seen);
    }
    return contact->is_sensed || seen.time > 0 ? -1 : seen.manifold.gap - sweep->margin;
}

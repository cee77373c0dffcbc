#include "collision/narrow_phase.h"

#include "collision/bend.h"
#include "collision/sensing.h"
#include "collision/sweep_curve.h"
#include "world.h"

/* A manifold is kept while the pair moves no further than a body falls in this many strides, up to
 * the margin (Erin Catto's contact recycling). So the finer the strides, the fresher it is. */
static const double REUSE_STRIDES = 2;

/* A parked body is seen as it is now, through a copy in `spare`. */
static const Body *present_body(const mp_world *world, uint32_t index, Body *spare) {
    if (!is_parked(world, index)) {
        return &world->bodies.items[index];
    }
    *spare = strides_rewind(world, index);
    return spare;
}

static Sweep plan_sweep(const mp_world *world, const Contact *contact, double start, Body *spare) {
    const Body *a = present_body(world, contact->bodies[SIDE_A], spare);
    const Body *b = present_body(world, contact->bodies[SIDE_B], spare);
    double size = contact->size;
    double seconds = world->stride.seconds;
    Twist acceleration = twist_sub(b->acceleration, a->acceleration);
    return (Sweep){
        .bodies = {a, b},
        .pieces = {contact_piece(world, contact, SIDE_A), contact_piece(world, contact, SIDE_B)},
        .start = start,
        .end = seconds,
        .size = size,
        .margin = CONTACT_MARGIN * size + twist_bound(acceleration, 0) * seconds * seconds,
        /* A bounce needs its normal exactly; a dead contact is put right in the next stride. */
        .precision = size * (contact->is_bouncy ? CONTACT_TOUCH : CONTACT_MARGIN) /
                     (world->stride.fineness * world->stride.fineness),
        .stride = &world->stride,
        .is_in_crowd = is_in_crowd(world, contact),
        .loaded_normal = contact_is_loaded(contact) ? contact->normal : (Vec2){0, 0},
    };
}

/* Keeps the points that come near within the stride, with their gaps referred back to its start. */
static int keep_near_points(const Sweep *sweep, const Encounter *seen, ContactPoint *points,
                            double *depth) {
    const Manifold *manifold = &seen->manifold;
    int count = 0;
    double least_gap = INFINITY;
    for (int i = 0; i < manifold->count; i++) {
        double gap = manifold->points[i].gap;
        double opening = seen->opening[i];
        bool has_passed = seen->time > sweep->start && opening > 0;
        if (has_passed || gap + min_of(opening, 0) * (sweep->end - seen->time) >= sweep->margin) {
            continue;
        }
        Vec2 arm_a = manifold->points[i].on_a;
        Vec2 arm_b = vec_sub(vec_advance(arm_a, manifold->normal, gap), seen->offset);
        points[count++] = (ContactPoint){
            .lever = {vec_cross(arm_a, manifold->normal), vec_cross(arm_b, manifold->normal)},
            .gap = gap - opening * seen->time};
        if (gap < least_gap) {
            least_gap = gap;
            depth[SIDE_A] = vec_dot(arm_a, manifold->normal);
            depth[SIDE_B] = vec_dot(arm_b, manifold->normal);
        }
    }
    return count;
}

/* Hands each old point's force to its heir: the same of two, or else the nearest. */
static void inherit_forces(Contact *contact, ContactPoint *points, int count) {
    for (int i = 0; i < contact->count; i++) {
        int heir = count == contact->count ? i : 0;
        if (count > contact->count) {
            double lever = contact->points[i].lever[SIDE_B];
            heir = fabs(points[1].lever[SIDE_B] - lever) < fabs(points[0].lever[SIDE_B] - lever);
        }
        points[heir].force += contact->points[i].force;
    }
}

static void drop_points(mp_world *world, uint32_t index) {
    Contact *contact = &world->contacts.items[index];
    if (contact->count == 0) {
        return;
    }
    bitset_remove(&world->near, index);
    contact->count = 0;
    contact->points[0].force = 0;
    contact->points[1].force = 0;
    contact->friction_force = 0;
    contact->rolling_torque = 0;
    contact->mean = (MeanForces){0};
    world->contact_briefs.items[index].load = UNLOADED;
    world->contact_briefs.items[index].may_bounce = false;
}

static void come_near(mp_world *world, uint32_t index) {
    const Contact *contact = &world->contacts.items[index];
    ContactBrief *brief = &world->contact_briefs.items[index];
    bool has_extras = contact->has_belt_or_rolling || contact->bend != 0 || contact->slip_bend != 0;
    brief->kind = (has_extras ? HAS_EXTRAS : 0) | (contact->count > 1 ? HAS_TWO_POINTS : 0);
    brief->may_bounce = contact->is_bouncy;
    bitset_add(&world->near, index);
    for (int side = 0; side < SIDES; side++) {
        uint32_t body = contact->bodies[side];
        if (!is_awake(world, body) && is_dynamic(&world->bodies.items[body])) {
            body_wake(world, body);
        }
    }
}

/* One that moves too little to be collided anew turns too little to matter. */
static bool is_worth_bending(const mp_world *world, const ContactBrief *brief) {
    return movement_between(world->briefs.items[brief->bodies[SIDE_A]].next,
                            world->briefs.items[brief->bodies[SIDE_B]].next) > brief->leeway;
}

static void follow_curve(mp_world *world, uint32_t index, const Sweep *sweep, Encounter *seen) {
    const Contact *contact = &world->contacts.items[index];
    Slide slide = sweep_along_curve(sweep, contact->feature, seen);
    int exponent = 0;
    bool turns = isfinite(slide.turning) && frexp(slide.turning, &exponent) > 0;
    world->contact_briefs.items[index].turning =
        turns ? (uint8_t)clamp(exponent + TURNING_BIAS, 0, UINT8_MAX) : 0;
    bool is_led = slide.is_by_chords && seen->manifold.count > 0;
    if (is_led) {
        drop_points(world, index); /* under a load, the next chord would not count as an impact */
    }
    /* A world that refines is led so only until its next stride. */
    if (slide.is_cut_short || (is_led && !world->settings.refine)) {
        note_shortcut(world, MP_SHORTCUT_FEW_SUBSTEPS, contact->bodies[SIDE_A],
                      contact->bodies[SIDE_B]);
    }
}

void narrow_phase_collide(mp_world *world, uint32_t contact, double start) {
    Contact *own = &world->contacts.items[contact];
    ContactBrief *brief = &world->contact_briefs.items[contact];
    if (own->is_ignored) {
        drop_points(world, contact);
        own->is_sensed = false;
        brief->leeway = own->size;
        return;
    }
    Body spare;
    Sweep sweep = plan_sweep(world, own, start, &spare);
    bool is_in_step = sweep.bodies[SIDE_A] != &spare && sweep.bodies[SIDE_B] != &spare;
    if (own->has_sensor) {
        double leeway = contact_sense(world, own, &sweep);
        brief->leeway = is_in_step ? (float)leeway : -1;
        return;
    }
    Encounter seen;
    if (own->is_on_curve) {
        follow_curve(world, contact, &sweep, &seen);
    } else {
        sweep_to_encounter(&sweep, &seen);
    }
    ContactPoint points[MAX_MANIFOLD_POINTS] = {0};
    int count = keep_near_points(&sweep, &seen, points, own->depth);

    /* What was seen at a later time, or of a body that is out of step, is not reused. */
    bool is_present = seen.time == 0 && is_in_step;
    double reuse = REUSE_STRIDES * REUSE_STRIDES * world->stride.fall;
    if (count == 0) {
        double clearance = seen.manifold.gap - sweep.margin / 2;
        double least = min_of(reuse, graze_depth(&sweep) / 2);
        brief->leeway = is_present ? (float)max_of(clearance, least) : -1;
        drop_points(world, contact);
        return;
    }
    brief->leeway = is_present ? (float)min_of(reuse, CONTACT_MARGIN * sweep.size) : -1;
    inherit_forces(own, points, count);
    own->normal = vec_rotate(seen.frame, seen.manifold.normal);
    own->points[0] = points[0];
    own->points[1] = points[1];
    own->count = (uint8_t)count;
    own->bend = 0;
    own->slip_bend = 0;
    if (is_present && (!sweep.is_in_crowd || own->is_on_curve) && is_worth_bending(world, brief)) {
        contact_bend(world, own, seen.manifold.radii);
        brief->leeway = -1;
    }
    come_near(world, contact);
}

/* Takes the last stride's movement from the leeway; true if the next will not use up the rest. */
static bool keeps_leeway(const BodyBrief *bodies, ContactBrief *brief) {
    const BodyBrief *a = &bodies[brief->bodies[SIDE_A]];
    const BodyBrief *b = &bodies[brief->bodies[SIDE_B]];
    brief->leeway -= movement_between(a->last, b->last);
    return movement_between(a->next, b->next) <= brief->leeway;
}

/* Whether it is left to a later stride, since one body is parked and no dynamic one is awake. */
static bool is_put_off(const mp_world *world, const Contact *contact) {
    bool has_parked = false;
    for (int side = 0; world->strides.parked_count > 0 && side < SIDES; side++) {
        uint32_t body = contact->bodies[side];
        if (is_moving(world, body)) {
            return false;
        }
        has_parked |= is_parked(world, body);
    }
    return has_parked;
}

static void renew(mp_world *world, uint32_t index) {
    Contact *contact = &world->contacts.items[index];
    if (contact->count == 0 && contact->tally == NONE && !contact->is_sensed &&
        contact_has_parted(world, contact)) {
        contact_destroy(world, index);
        return;
    }
    if (is_put_off(world, contact)) {
        bitset_remove(&world->contacts.slots.awake, index);
        return;
    }
    narrow_phase_collide(world, index, 0);
    if (contact->count == 0 && !is_awake(world, contact->bodies[SIDE_A]) &&
        !is_awake(world, contact->bodies[SIDE_B])) {
        bitset_remove(&world->contacts.slots.awake, index);
    } else if (contact->count > 0 && impact_is_conceivable(world, contact)) {
        bitset_add(&world->closing, index);
    }
}

static void renew_all(mp_world *world, const uint32_t *contacts, int count) {
    enum { AHEAD = 4 };
    for (int i = 0; i < count; i++) {
        if (i + AHEAD < count) {
            contact_prefetch(&world->contacts.items[contacts[i + AHEAD]]);
        }
        renew(world, contacts[i]);
    }
}

void narrow_phase_update(mp_world *world) {
    /* The stale are gathered first, so that their records can be fetched while others are done. */
    enum { BATCH = 64 };
    uint32_t stale[BATCH];
    const BodyBrief *bodies = world->briefs.items;
    ContactBrief *briefs = world->contact_briefs.items;
    int count = 0;
    uint32_t index = 0;
    FOR_EACH_MEMBER(index, world->contacts.slots.awake) {
        ContactBrief *brief = &briefs[index];
        bool keeps = keeps_leeway(bodies, brief);
        if (brief->may_bounce) {
            bitset_add(&world->closing, index);
        }
        stale[count] = index;
        count += !keeps;
        if (count == BATCH) {
            renew_all(world, stale, count);
            count = 0;
        }
    }
    renew_all(world, stale, count);
}

mp_status narrow_phase_catch_up(mp_world *world, double start) {
    Strides *strides = &world->strides;
    mp_status status = MP_OK;
    while (strides->has_recalled && status == MP_OK) {
        strides->has_recalled = false;
        uint32_t index = 0;
        FOR_EACH_MEMBER(index, strides->recalled) {
            bitset_remove(&strides->recalled, index);
            broad_phase_fit_path(world, index, start, world->stride.seconds);
            status = status == MP_OK ? broad_phase_find_pairs(world) : status;
            FOR_EACH_EDGE(edge, world->contact_edges, world->bodies.items[index].first_contact) {
                narrow_phase_collide(world, edge_item(edge), start);
                bitset_add(&world->closing, edge_item(edge));
            }
        }
    }
    return status;
}

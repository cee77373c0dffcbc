/* Gives the bodies of an impact their new velocities, as if they had had them all through the
 * stride.
 */
#include "world.h"

/* A shift is straight, and so strains a joint, which then does work to mend it. So the shift covers
 * at most this many of the substeps that the joint needs, and in a bounce this share of its reach.
 * The impact comes a little early instead. */
static const double MOST_SUBSTEPS = 0.3;
static const double MOST_SHIFT = 0.1;

static double time_that_joints_bear(const mp_world *world, double time, bool is_bounce) {
    const ImpactGroup *group = &world->impacts.group;
    double borne = time;
    for (uint32_t i = 0; i < group->blocks.count; i++) {
        if (group->origins.items[i].kind != FROM_JOINT) {
            continue;
        }
        Mover *const *movers = group->blocks.items[i].movers;
        double speed =
            vec_length(vec_sub(movers[SIDE_B]->shift.linear, movers[SIDE_A]->shift.linear));
        const Joint *joint = &world->joints.items[group->origins.items[i].item];
        if (is_bounce && speed * borne > MOST_SHIFT * joint->reach) {
            borne = MOST_SHIFT * joint->reach / speed;
        }
        if (joint->pace * borne > MOST_SUBSTEPS) {
            borne = MOST_SUBSTEPS / joint->pace;
        }
    }
    return borne;
}

/* Until the impact, springs will pull on the shifted body and not the true one, and the forecast of
 * their pull was half a stride old. This gives back both errors, which would feed every bounce. */
static void correct_springs(mp_world *world, const Body *body, Twist change, double time) {
    FOR_EACH_EDGE(edge, world->joint_edges, body->first_joint) {
        Joint *joint = &world->joints.items[edge_item(edge)];
        Rule rules[MAX_RULES];
        double forces[MAX_RULES] = {0};
        int count = joint->def.stiffness > 0 && !joint->is_broken
                        ? joint_list_rules(world, joint, UNSHIFTED, rules)
                        : 0;
        for (int i = 0; i < count; i++) {
            const Twist *on = rules[i].measure.on;
            Body *ends[SIDES] = {&world->bodies.items[joint->bodies[SIDE_A]],
                                 &world->bodies.items[joint->bodies[SIDE_B]]};
            double firmness = rules[i].kind == RULE_SPRING
                                  ? rules[i].stiffness * time * (time + world->stride.seconds / 2)
                                  : 0;
            double response =
                body_response(ends[SIDE_A], on[SIDE_A]) + body_response(ends[SIDE_B], on[SIDE_B]);
            double impulse =
                -firmness / (1 + firmness * response) * twist_dot(on[edge_side(edge)], change);
            for (int side = 0; side < SIDES; side++) {
                body_push(ends[side], twist_scale(on[side], impulse));
            }
            forces[i] = impulse * world->stride.rate;
        }
        if (count > 0) {
            Load load = joint_load(joint, rules, forces);
            joint_count_load(world, joint, load, world->strides.span);
        }
    }
}

static void count_energy(mp_world *world, const Block *block, const Contact *contact,
                         const Bearing *bearing) {
    Twist means[SIDES];
    for (int side = 0; side < SIDES; side++) {
        Twist before = velocity_at(&world->bodies.items[contact->bodies[side]], bearing->time);
        means[side] = twist_scale(twist_add(before, block->movers[side]->velocity), 0.5);
    }
    ledger_count_blow(world, contact, bearing, means);
}

/* The blow is placed at its centre of pressure. The two bounce if no point stays. */
static void note_blow(mp_world *world, const Block *block, const Contact *contact,
                      const Bearing *bearing) {
    double pressing = bearing->normal[0] + bearing->normal[1];
    int hardest = bearing->normal[1] > bearing->normal[0];
    mp_contact_event event = touch_at(world, contact, hardest, bearing->time);
    Vec2 other = contact_place(world, contact, contact->count > 1 ? 1 - hardest : 0, bearing->time);
    event.point = vec_advance(event.point, vec_sub(other, event.point),
                              bearing->normal[1 - hardest] / pressing);
    event.speed = max_of(-contact_approach(world, contact, hardest, bearing->time).opening, 0);
    event.impulse = vec_length((Vec2){pressing, bearing->friction});
    Pair parting = block_residual(block);
    bool bounces = true;
    for (int i = 0; i < contact->count; i++) {
        bool is_clear = i != hardest && bearing->gaps[i] > CONTACT_TOUCH * contact->size;
        bounces &= is_clear ||
                   parting[i] > contact_approach(world, contact, i, bearing->time).least_impact;
    }
    touches_note(world, event, bounces ? MEETS_AND_BOUNCES : MEETS_WITH_A_BLOW, parting[hardest]);
}

/* A contact's friction is in the block after its points. */
static bool report_to_contact(mp_world *world, uint32_t block, double time) {
    const ImpactGroup *group = &world->impacts.group;
    const BlockOrigin *origin = &group->origins.items[block];
    const Contact *contact = &world->contacts.items[origin->item];
    Pair impulse = group->blocks.items[block].impulse;
    Bearing bearing = {.time = time, .normal = {impulse[0], impulse[1]}};
    if (contact->friction > 0) {
        bearing.friction = group->blocks.items[block + 1].impulse[0];
    }
    for (int i = 0; i < contact->count; i++) {
        bearing.gaps[i] = contact_approach(world, contact, i, time).gap;
    }
    if (world->settings.ledger) {
        count_energy(world, &group->blocks.items[block], contact, &bearing);
    }
    if (world->settings.contact_events && pair_sum(impulse) > 0) {
        note_blow(world, &group->blocks.items[block], contact, &bearing);
    }
    return contact_tally(world, origin->item, &bearing);
}

/* Takes the blocks of one joint, and returns how many they are. */
static uint32_t report_to_joint(mp_world *world, uint32_t first) {
    const ImpactGroup *group = &world->impacts.group;
    const BlockOrigin *origins = group->origins.items;
    Joint *joint = &world->joints.items[origins[first].item];
    double forces[MAX_RULES] = {0};
    uint32_t end = first;
    for (; end < group->blocks.count && origins[end].kind == FROM_JOINT &&
           origins[end].item == origins[first].item;
         end++) {
        for (int row = 0; row < BLOCK_ROWS; row++) {
            forces[origins[end].first_rule + row] =
                group->blocks.items[end].impulse[row] * world->stride.rate;
        }
    }
    Rule rules[MAX_RULES];
    joint_list_rules(world, joint, UNSHIFTED, rules);
    Load load = joint_load(joint, rules, forces);
    joint_count_load(world, joint, load, world->strides.span);
    if (joint_is_overloaded(joint, rules, forces)) {
        joint_snap(world, joint, rules_energy(rules, joint->rule_count));
    }
    return end - first;
}

static bool report(mp_world *world, double time) {
    const ImpactGroup *group = &world->impacts.group;
    for (uint32_t i = 0; i < group->blocks.count;) {
        if (group->origins.items[i].kind == FROM_POINTS && !report_to_contact(world, i, time)) {
            return false;
        }
        i += group->origins.items[i].kind == FROM_JOINT ? report_to_joint(world, i) : 1;
    }
    return true;
}

bool impact_group_apply(mp_world *world, double time, bool is_bounce) {
    const ImpactGroup *group = &world->impacts.group;
    if (!report(world, time)) {
        return false;
    }
    if (world->settings.ledger) {
        linkages_account_impact(world, time);
    }
    /* `shift` now holds the change of velocity, or 0 for a body that felt only rounding. */
    for (uint32_t i = 0; i < group->movers.count; i++) {
        Mover *mover = &group->movers.items[i];
        const Body *body = &world->bodies.items[group->bodies.items[i]];
        Twist change = twist_sub(mover->velocity, velocity_at(body, time));
        double extent = body->form->extent;
        double rounding = 64 * DBL_EPSILON * twist_bound(mover->velocity, extent);
        mover->shift =
            is_dynamic(body) && twist_bound(change, extent) > rounding ? change : (Twist){0};
    }
    double shift_time = time_that_joints_bear(world, time, is_bounce);
    for (uint32_t i = 0; i < group->movers.count; i++) {
        Body *body = &world->bodies.items[group->bodies.items[i]];
        Twist change = group->movers.items[i].shift;
        if (!twist_is_zero(change)) {
            body->velocity = twist_add(body->velocity, change);
            body_move(body, twist_scale(change, -shift_time));
            world->ledger.work -= twist_dot(body->force, change) * shift_time;
            correct_springs(world, body, change, shift_time);
            broad_phase_fit_path(world, group->bodies.items[i], time, world->stride.seconds);
        }
    }
    return true;
}

/* After each substep: notes the forces of linkages, and judges whether it was fine enough. */
#include "world.h"

/* The work that rigid rules may do in a substep, as a share of the energy. */
static const double WORK_TOLERANCE = 0.03;

/* Whether some rule gives noticeably by its softness, and not by moving a body, as when the linkage
 * is redundant or near a singular pose. */
static bool is_degenerate(const Linkage *linkage) {
    static const double NOTICEABLE_SHARE = 0.05;
    Pair most = PAIR_ZERO;
    for (uint32_t i = 0; i < linkage->system.count; i++) {
        const Block *block = &linkage->system.blocks[i];
        Pair inverse_pivot = {block->inverse_pivot.columns[0][0],
                              block->inverse_pivot.columns[1][1]};
        PairMask holds = holding(&linkage->joints->rules[BLOCK_ROWS * i]);
        most = pair_max(most, pair_select(holds, block->softness * inverse_pivot, PAIR_ZERO));
    }
    return pair_largest(most) > NOTICEABLE_SHARE;
}

/* Near a singular pose the least give is a large displacement, which would set the forces ringing.
 * So rules bear without giving the forces that they had when the pose was last sound. A linkage
 * that is always redundant never has any, and shares its whole load by its stiffnesses. Nor has a
 * rope or a limit, which without its give would chatter between taut and slack. */
static void renew_preloads(const Linkage *linkage) {
    bool is_sound = !is_degenerate(linkage);
    bool is_passing = false;
    for (uint32_t i = 0; i < linkage->system.count; i++) {
        History *history = &linkage->joints->histories[i];
        const Rule *rules = &linkage->joints->rules[BLOCK_ROWS * i];
        if (is_sound) {
            history->preload = history->is_plain
                                   ? history->force
                                   : pair_select(one_sided(rules), PAIR_ZERO, history->force);
        }
        is_passing |= !is_sound && LANES_WHERE(history->preload != 0) != 0;
    }
    linkage->joints->joint->is_passing = is_passing;
}

static void test_strength(const Linkage *linkage, LinkedJoint *linked) {
    double forces[MAX_RULES];
    for (int i = 0; i < BLOCK_ROWS * linked->block_count; i++) {
        forces[i] = linked->histories[i / BLOCK_ROWS].force[i % BLOCK_ROWS];
    }
    if (!joint_is_overloaded(linked->joint, linked->rules, forces)) {
        return;
    }
    linked->has_snapped = true;
    linked->snapped_energy = rules_energy(linked->rules, linked->joint->rule_count);
    for (LinkedJoint *other = linkage->joints;
         linked->joint->is_geared && other < linkage->joints_end; other++) {
        other->has_snapped |= gear_is_tied_to(other->joint, linked->joint);
    }
}

/* Returns the work that its rigid rules did, which should be none, times 4 · pace. */
static Pair note_forces(const mp_world *world, const LinkedJoint *linked) {
    Pair sum = PAIR_ZERO;
    for (int i = 0; i < linked->block_count; i++) {
        History *history = &linked->histories[i];
        const Block *block = &linked->blocks[i];
        history->force = (history->first_impulse + block->impulse) * world->solver.pace;
        count_impulses(history, block);
        Pair work = history->bend * (block->impulse - history->first_impulse);
        sum += history->is_plain
                   ? work
                   : pair_select(holding(&linked->rules[BLOCK_ROWS * i]), work, PAIR_ZERO);
    }
    return sum;
}

static void follow_joints(const mp_world *world, const Linkage *linkage) {
    for (const LinkedJoint *linked = linkage->joints; linked < linkage->joints_end; linked++) {
        Joint *joint = linked->joint;
        if (joint->type->follow) {
            Mover *const *movers = linked->blocks->movers;
            const Twist shifts[SIDES] = {movers[SIDE_A]->shift, movers[SIDE_B]->shift};
            JointPose pose = joint_shifted_pose(world, joint, shifts);
            joint->type->follow(&(Situation){world, joint, &pose, shifts}, joint);
        }
    }
}

void linkages_end_substep(mp_world *world) {
    double seconds = world->solver.substep_seconds;
    if (world->settings.ledger) {
        linkages_account_substep(world);
    }
    for (uint32_t n = 0; n < world->solver.linkages.all.count; n++) {
        Linkage *linkage = &world->solver.linkages.all.items[n];
        Pair work = PAIR_ZERO;
        for (LinkedJoint *linked = linkage->joints; linked < linkage->joints_end; linked++) {
            work += note_forces(world, linked);
            if (can_break(linked->joint) && !linked->has_snapped) {
                test_strength(linkage, linked);
            }
        }
        if (linkage->has_extras) {
            follow_joints(world, linkage);
        }
        if (world->stride.coarseness < 1 && linkage->system.is_direct) {
            renew_preloads(linkage);
        }
        linkage->worst_work = max_of(linkage->worst_work, fabs(pair_sum(work)) * seconds / 4);
    }
}

/* Whether the bodies have so much energy of motion against each other. Their impulses count too,
 * since those may just have stopped it. */
static bool has_energy(const Linkage *linkage, double energy, double pace) {
    const Bulk *bulk = &linkage->bulk;
    double twice = 0;
    for (const LinkedJoint *linked = linkage->joints;
         linked < linkage->joints_end && twice < 2 * energy; linked++) {
        const Twist *a = &linked->blocks->movers[SIDE_A]->velocity;
        const Twist *b = &linked->blocks->movers[SIDE_B]->velocity;
        Vec2 velocity = vec_sub(b->linear, a->linear);
        double fastest = linked->joint->reach * pace;
        double moving = vec_dot(velocity, velocity) + ROUNDING * fastest * fastest;
        double turning = a->angular * a->angular + b->angular * b->angular;
        twice += (bulk->mass * moving + bulk->inertia * turning) / bulk->count;
        for (int i = 0; i < linked->block_count; i++) {
            const History *history = &linked->histories[i];
            twice += pair_sum(history->total * history->total * history->even_response);
        }
    }
    return !(twice < 2 * energy);
}

bool linkages_were_followed(const mp_world *world) {
    const Solver *solver = &world->solver;
    double tolerance = WORK_TOLERANCE * world->stride.coarseness * world->stride.coarseness;
    for (uint32_t n = 0; n < solver->linkages.all.count; n++) {
        const Linkage *linkage = &solver->linkages.all.items[n];
        if (linkage->was_straightened ||
            !has_energy(linkage, linkage->worst_work / tolerance, solver->pace)) {
            return false;
        }
    }
    return true;
}

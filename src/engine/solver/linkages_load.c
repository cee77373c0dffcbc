/* Sorts joints into linkages and gives each its rows; after the stride, hands the forces back. */
#include <string.h>

#include "world.h"

static uint32_t mover_of(const mp_world *world, uint32_t body) {
    uint32_t member = member_of(world, body);
    return member == NONE ? 0 : world->islands.members.items[member].mover;
}

static void gather_joints_of(mp_world *world, uint32_t mover, Bulk *bulk) {
    Solver *solver = &world->solver;
    const Body *body = &world->bodies.items[solver->mover_bodies.items[mover]];
    solver->marks.items[mover] = true;
    bulk_add(bulk, body->mass, body_inertia(body));
    FOR_EACH_EDGE(edge, world->joint_edges, body->first_joint) {
        Joint *joint = &world->joints.items[edge_item(edge)];
        if (!joint->is_gathered && !joint->is_broken) {
            joint->is_gathered = true;
            solver->linkages.joints.items[solver->linkages.joints.count++].joint = joint;
        }
    }
}

/* Breadth first and then reversed, which keeps the factors narrow (Cuthill and McKee). */
static void gather_linkage(mp_world *world, uint32_t first_mover) {
    Solver *solver = &world->solver;
    Linkages *linkages = &solver->linkages;
    LinkedJoint *first = linkages->joints.items + linkages->joints.count;
    LinkedJoint *next = first;
    Bulk bulk = {0};
    gather_joints_of(world, first_mover, &bulk);
    for (; next < linkages->joints.items + linkages->joints.count; next++) {
        for (int side = 0; side < SIDES; side++) {
            uint32_t mover = mover_of(world, next->joint->bodies[side]);
            if (solver->movers.items[mover].inverse_mass > 0 && !solver->marks.items[mover]) {
                gather_joints_of(world, mover, &bulk);
            }
        }
    }
    for (LinkedJoint *low = first, *high = next; low + 1 < high; low++) {
        Joint *swapped = low->joint;
        low->joint = (--high)->joint;
        high->joint = swapped;
    }
    if (next > first) {
        ARRAY_PUSH(linkages->all, (Linkage){first, next, .bulk = bulk});
    }
}

/* Returns how many blocks the joints need. */
static size_t gather_all(mp_world *world) {
    Solver *solver = &world->solver;
    memset(solver->marks.items, 0, solver->movers.count * sizeof *solver->marks.items);
    for (uint32_t i = 0; i < solver->driven.count; i++) {
        if (!solver->marks.items[solver->driven.items[i]]) {
            gather_linkage(world, solver->driven.items[i]);
        }
    }
    size_t blocks = 0;
    for (uint32_t i = 0; i < solver->linkages.joints.count; i++) {
        Joint *joint = solver->linkages.joints.items[i].joint;
        joint->is_gathered = false;
        blocks += joint->rule_count / BLOCK_ROWS;
    }
    return blocks;
}

static bool is_plain(const Rule *rule) {
    return rule->kind == RULE_HOLD && rule->least_force == -INFINITY;
}

/* A limit bears the torque of levers far longer than its own bodies. If it gave as other rules do,
 * a row of them would be a spring. */
static void stiffen_limits(const LinkedJoint *linked) {
    static const double LIMIT_SOFTNESS = 1.0 / 16;
    for (int i = 0; i < linked->block_count; i++) {
        PairMask is_limit =
            one_sided(&linked->rules[BLOCK_ROWS * i]) & ~block_linear_rows(&linked->blocks[i]);
        Pair *response = &linked->histories[i].even_response;
        *response = pair_select(is_limit, *response * LIMIT_SOFTNESS, *response);
    }
}

static void add_extras(mp_world *world, const LinkedJoint *linked, Linkage *linkage) {
    Joint *joint = linked->joint;
    linkage->has_extras |= joint->is_steered || joint->has_wing || joint->type->follow;
    if (linked->rules->role == ROLE_GRIP) {
        linkage->grip_seconds = world->solver.substep_seconds / 2;
    }
    if (joint->has_wing) {
        Wing *wing = &joint->gearing.wing;
        for (int side = 0; side < SIDES; side++) {
            wing->movers[side] =
                &world->solver.movers.items[mover_of(world, joint->gearing.carriers[side])];
        }
        linked->blocks->wing = wing;
        block_aim_wing(linked->blocks, linked->rules);
    }
}

static void add_blocks(mp_world *world, LinkedJoint *linked, Linkage *linkage) {
    Linkages *linkages = &world->solver.linkages;
    Joint *joint = linked->joint;
    if (joint->type->remember) {
        joint->type->remember(world, joint);
    }
    uint32_t first = linkages->blocks.count;
    linked->blocks = linkages->blocks.items + first;
    linked->histories = linkages->histories.items + first;
    linked->rules = linkages->rules.items + BLOCK_ROWS * first;
    linked->block_count = joint->rule_count / BLOCK_ROWS;
    linked->has_snapped = false;
    linked->snapped_energy = 0;
    joint->is_passing &= linked == linkage->joints;
    linkages->blocks.count += linked->block_count;
    joint_list_rules(world, joint, UNSHIFTED, linked->rules);
    Mover *a = &world->solver.movers.items[mover_of(world, joint->bodies[SIDE_A])];
    Mover *b = &world->solver.movers.items[mover_of(world, joint->bodies[SIDE_B])];
    for (int i = 0; i < linked->block_count; i++) {
        int rule = BLOCK_ROWS * i;
        const Rule *rules = &linked->rules[rule];
        linked->blocks[i].movers[SIDE_A] = a;
        linked->blocks[i].movers[SIDE_B] = b;
        linked->blocks[i].wing = NULL;
        block_set_directions(&linked->blocks[i], rules[0].measure.on, rules[1].measure.on);
        History *history = &linked->histories[i];
        history->force = (Pair){joint->forces[rule], joint->forces[rule + 1]};
        history->preload = (Pair){joint->preloads[rule], joint->preloads[rule + 1]};
        history->bend = (Pair){joint->bends[rule], joint->bends[rule + 1]};
        history->even_response = block_even_response(&linked->blocks[i], &linkage->bulk);
        for (int side = 0; side < SIDES; side++) {
            history->total_x[side] = PAIR_ZERO;
            history->total_y[side] = PAIR_ZERO;
        }
        history->total = PAIR_ZERO;
        history->is_plain = is_plain(&rules[0]) && is_plain(&rules[1]) && !can_break(joint);
        linkage->system.is_unbounded &= history->is_plain;
    }
    if (joint->def.limited) {
        stiffen_limits(linked);
    }
    if (joint->is_elaborate) {
        add_extras(world, linked, linkage);
    }
}

static bool may_stall(const Linkage *linkage) {
    bool has_motor = false;
    for (const LinkedJoint *linked = linkage->joints; linked < linkage->joints_end; linked++) {
        has_motor |= linked->joint->def.motor;
    }
    for (uint32_t i = 0; has_motor && i < BLOCK_ROWS * linkage->system.count; i++) {
        const Rule *rule = &linkage->joints->rules[i];
        if (rule->kind == RULE_HOLD && is_one_sided(rule)) {
            return true;
        }
    }
    return false;
}

static bool plan_systems(mp_world *world) {
    Linkages *linkages = &world->solver.linkages;
    size_t factor_count = 0;
    size_t largest_net = 0;
    for (uint32_t i = 0; i < linkages->all.count; i++) {
        Linkage *linkage = &linkages->all.items[i];
        uint32_t first = linkages->blocks.count;
        linkage->system.is_unbounded = true;
        for (LinkedJoint *linked = linkage->joints; linked < linkage->joints_end; linked++) {
            add_blocks(world, linked, linkage);
        }
        linkage->system.blocks = linkages->blocks.items + first;
        linkage->system.count = linkages->blocks.count - first;
        rows_plan(&linkage->system, world->solver.movers.items, world->solver.marks.items);
        factor_count += linkage->system.factor_count;
        if (!linkage->system.is_direct && linkage->system.count > largest_net) {
            largest_net = linkage->system.count;
        }
        linkage->may_stall = !linkage->system.is_unbounded && may_stall(linkage);
    }
    if (!ARRAY_RESERVE(&world->memory, linkages->factors, factor_count + 1) ||
        !ARRAY_RESERVE(&world->memory, linkages->lone_rows, BLOCK_ROWS * largest_net)) {
        return false;
    }
    Square *factors = linkages->factors.items;
    for (uint32_t i = 0; i < linkages->all.count; i++) {
        linkages->all.items[i].system.factors = factors;
        linkages->all.items[i].system.lone_rows = linkages->lone_rows.items;
        factors += linkages->all.items[i].system.factor_count;
    }
    return true;
}

bool linkages_load(mp_world *world) {
    Memory *memory = &world->memory;
    Linkages *linkages = &world->solver.linkages;
    linkages->all.count = 0;
    linkages->joints.count = 0;
    linkages->blocks.count = 0;
    if (world->joints.count == 0 || world->solver.driven.count == 0) {
        return true;
    }
    if (!ARRAY_RESERVE(memory, linkages->all, world->joints.count) ||
        !ARRAY_RESERVE(memory, linkages->joints, world->joints.count)) {
        return false;
    }
    size_t blocks = gather_all(world);
    return ARRAY_RESERVE(memory, linkages->blocks, blocks) &&
           ARRAY_RESERVE(memory, linkages->histories, blocks) &&
           ARRAY_RESERVE(memory, linkages->rules, BLOCK_ROWS * blocks) && plan_systems(world) &&
           (!world->settings.ledger || linkages_open_accounts(world));
}

/* What a joint holds at 0 dwindles without end, and the tiniest numbers are very slow to work with.
 */
static const double NEGLIGIBLE = 1e-150;

static Pair flushed(Pair values) {
    return (values + NEGLIGIBLE) - NEGLIGIBLE;
}

static void store_joint(mp_world *world, const LinkedJoint *linked) {
    Joint *joint = linked->joint;
    double rate = world->stride.rate;
    Load load = {0};
    if (linked->has_snapped) {
        joint_snap(world, joint, linked->snapped_energy);
    }
    for (int i = 0; i < linked->block_count; i++) {
        const History *history = &linked->histories[i];
        for (int row = 0; row < BLOCK_ROWS; row++) {
            joint->forces[BLOCK_ROWS * i + row] = flushed(history->force)[row];
            joint->preloads[BLOCK_ROWS * i + row] = history->preload[row];
            joint->bends[BLOCK_ROWS * i + row] = history->bend[row];
        }
        Vec2 on_b = {pair_sum(history->total_x[SIDE_B]), pair_sum(history->total_y[SIDE_B])};
        Vec2 on_a = history->is_plain ? vec_negate(on_b)
                                      : (Vec2){pair_sum(history->total_x[SIDE_A]),
                                               pair_sum(history->total_y[SIDE_A])};
        load.forces[SIDE_A] = vec_advance(load.forces[SIDE_A], on_a, rate);
        load.forces[SIDE_B] = vec_advance(load.forces[SIDE_B], on_b, rate);
        const Block *block = &linked->blocks[i];
        const PairTwist *on = &block->on[SIDE_B];
        PairMask pushes = (PairMask)(on->x * on->x + on->y * on->y > 0);
        load.torque +=
            pair_sum(pair_select(pushes, PAIR_ZERO, on->angular * history->total)) * rate;
    }
    for (int i = 0; joint->def.motor && i < joint->rule_count; i++) {
        if (linked->rules[i].role == ROLE_MOTOR) {
            load.motor_force = linked->histories[i / BLOCK_ROWS].total[i % BLOCK_ROWS] * rate;
        }
    }
    if (joint->has_wing) {
        gear_count_carried_load(world, joint, linked->rules, linked->histories->total[0] * rate);
    }
    if (world->settings.ledger) {
        load.power = linkages_close_account(world, linked) * rate;
    }
    joint->is_starting = false;
    joint_count_load(world, joint, load, world->strides.span);
    joint_note_pace(world, joint, linked->rules, &load);
}

static void note_shortcuts(mp_world *world, const Linkage *linkage) {
    const uint32_t *bodies = linkage->joints->joint->bodies;
    if (!linkage->system.is_direct) {
        note_shortcut(world, MP_SHORTCUT_SWEPT_NET, bodies[SIDE_A], bodies[SIDE_B]);
    } else if (linkage->was_straightened || linkage->system.is_unfinished) {
        note_shortcut(world, MP_SHORTCUT_FEW_SUBSTEPS, bodies[SIDE_A], bodies[SIDE_B]);
    }
}

void linkages_store(mp_world *world) {
    const Linkages *linkages = &world->solver.linkages;
    for (uint32_t i = 0; i < linkages->joints.count; i++) {
        store_joint(world, &linkages->joints.items[i]);
    }
    for (uint32_t i = 0; i < world->solver.driven.count; i++) {
        Twist *velocity = &world->solver.movers.items[world->solver.driven.items[i]].velocity;
        pair_store(&velocity->linear, flushed(pair_load(&velocity->linear)));
        velocity->angular = flushed((Pair){velocity->angular, 0})[0];
    }
    for (uint32_t i = 0; i < linkages->all.count; i++) {
        note_shortcuts(world, &linkages->all.items[i]);
    }
}

/* Sorts joints into linkages, and gives each its rows. */
#include "world.h"

static uint32_t mover_of(const mp_world *world, uint32_t body) {
    uint32_t member = member_of(world, body);
    return member == NONE ? 0 : world->islands.members.items[member].mover;
}

static void gather_joints_of(mp_world *world, uint32_t body) {
    FOR_EACH_EDGE(edge, world->joint_edges, world->bodies.items[body].first_joint) {
        Joint *joint = &world->joints.items[edge_item(edge)];
        if (!joint->is_gathered && !joint->is_broken) {
            joint->is_gathered = true;
            ARRAY_PUSH(world->solver.linkages.joints, (LinkedJoint){.joint = edge_item(edge)});
        }
    }
}

/* Breadth first and then reversed, which keeps the factors narrow (Cuthill and McKee). */
static void gather_linkage(mp_world *world, uint32_t first_mover) {
    Solver *solver = &world->solver;
    Linkages *linkages = &solver->linkages;
    uint32_t first = linkages->joints.count;
    LinkedJoint *joints = linkages->joints.items;
    solver->marks.items[first_mover] = true;
    gather_joints_of(world, solver->mover_bodies.items[first_mover]);
    for (uint32_t next = first; next < linkages->joints.count; next++) {
        for (int side = 0; side < SIDES; side++) {
            uint32_t body = world->joints.items[joints[next].joint].bodies[side];
            uint32_t mover = mover_of(world, body);
            if (is_dynamic(&world->bodies.items[body]) && !solver->marks.items[mover]) {
                solver->marks.items[mover] = true;
                gather_joints_of(world, body);
            }
        }
    }
    uint32_t end = linkages->joints.count;
    for (uint32_t low = first, high = end; low + 1 < high; low++, high--) {
        LinkedJoint swapped = joints[low];
        joints[low] = joints[high - 1];
        joints[high - 1] = swapped;
    }
    if (end > first) {
        ARRAY_PUSH(linkages->all,
                   (Linkage){.first_joint = first, .end_joint = end, .can_follow = true});
    }
}

static void gather_all(mp_world *world) {
    Solver *solver = &world->solver;
    Linkages *linkages = &solver->linkages;
    for (uint32_t i = 0; i < solver->driven.count; i++) {
        solver->marks.items[solver->driven.items[i]] = false;
    }
    for (uint32_t i = 0; i < solver->driven.count; i++) {
        if (!solver->marks.items[solver->driven.items[i]]) {
            gather_linkage(world, solver->driven.items[i]);
        }
    }
    for (uint32_t i = 0; i < linkages->joints.count; i++) {
        world->joints.items[linkages->joints.items[i].joint].is_gathered = false;
    }
}

static bool add_rows(mp_world *world, LinkedJoint *linked) {
    Linkages *linkages = &world->solver.linkages;
    uint32_t first = linkages->rows.count;
    if (!ARRAY_RESERVE(&world->memory, linkages->rules, first + MAX_RULES) ||
        !ARRAY_RESERVE(&world->memory, linkages->rows, first + MAX_RULES) ||
        !ARRAY_RESERVE(&world->memory, linkages->histories, first + MAX_RULES)) {
        return false;
    }
    const Joint *joint = &world->joints.items[linked->joint];
    Rule *rules = &linkages->rules.items[first];
    int count = joint_list_rules(world, joint, UNSHIFTED, rules);
    Mover *a = &world->solver.movers.items[mover_of(world, joint->bodies[SIDE_A])];
    Mover *b = &world->solver.movers.items[mover_of(world, joint->bodies[SIDE_B])];
    Row *rows = &linkages->rows.items[first];
    for (int i = 0; i < count; i++) {
        linkages->histories.items[first + i].total_impulse = 0;
        rows[i].movers[SIDE_A] = a;
        rows[i].movers[SIDE_B] = b;
        row_point(&rows[i], rules[i].measure.on);
    }
    linked->first_row = first;
    linked->row_count = count;
    linkages->rows.count += count;
    return true;
}

static bool plan_systems(mp_world *world) {
    Linkages *linkages = &world->solver.linkages;
    size_t factor_count = 0;
    for (uint32_t i = 0; i < linkages->all.count; i++) {
        Linkage *linkage = &linkages->all.items[i];
        const LinkedJoint *last = &linkages->joints.items[linkage->end_joint - 1];
        uint32_t first_row = linkages->joints.items[linkage->first_joint].first_row;
        linkage->system.rows = linkages->rows.items + first_row;
        linkage->system.count = last->first_row + (uint32_t)last->row_count - first_row;
        rows_plan(&linkage->system, world->solver.movers.items, world->solver.marks.items);
        factor_count += linkage->system.factor_count;
    }
    if (!ARRAY_RESERVE(&world->memory, linkages->factors, factor_count + 1)) {
        return false;
    }
    double *factors = linkages->factors.items;
    for (uint32_t i = 0; i < linkages->all.count; i++) {
        linkages->all.items[i].system.factors = factors;
        factors += linkages->all.items[i].system.factor_count;
    }
    return true;
}

bool linkages_gather(mp_world *world) {
    Linkages *linkages = &world->solver.linkages;
    linkages->all.count = 0;
    linkages->joints.count = 0;
    linkages->rows.count = 0;
    if (world->joints.count == 0 || world->solver.driven.count == 0) {
        return true;
    }
    if (!ARRAY_RESERVE(&world->memory, linkages->all, world->joints.count) ||
        !ARRAY_RESERVE(&world->memory, linkages->joints, world->joints.count)) {
        return false;
    }
    gather_all(world);
    for (uint32_t i = 0; i < linkages->joints.count; i++) {
        if (!add_rows(world, &linkages->joints.items[i])) {
            return false;
        }
    }
    return plan_systems(world);
}

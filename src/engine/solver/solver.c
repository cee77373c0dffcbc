#include "world.h"

enum { RETRY_FACTOR = 4 };
/* Contacts start from their last forces, so one pass keeps up. It takes many to find the first. */
enum { COLD_BODY_PASSES = 8192 };

const Kernel *solver_choose_kernel(void) {
#ifdef MOONPHYS_HAS_AVX2_KERNEL
    if (__builtin_cpu_supports("avx2")) {
        return &KERNEL_AVX2;
    }
#endif
    return &KERNEL_BASELINE;
}

const Mover *link_mover(const mp_world *world, const Link *link, int side) {
    return &world->solver.movers.items[world->islands.members.items[link->members[side]].mover];
}

/* Takes the team's bodies and every body that is not dynamic, and gives them half a kick. */
static void load_movers(mp_world *world, const Team *team) {
    Solver *solver = &world->solver;
    double half = solver->substep_seconds / 2;
    uint32_t shared = world->teams.shared_count;
    solver->movers.count = shared + team->member_count;
    solver->driven.count = 0;
    solver->has_damping = false;
    for (uint32_t i = 0; i < shared + team->member_count; i++) {
        uint32_t place = i < shared ? i : team->first_member + (i - shared);
        Member *member = &world->islands.members.items[world->teams.roster.items[place]];
        const Body *body = &world->bodies.items[member->body];
        prefetch_body_after(world, member->body);
        Twist kick = twist_scale(
            is_dynamic(body) ? outside_acceleration(world, body) : body->acceleration, half);
        if (is_driven(body)) {
            ARRAY_PUSH(solver->driven, i);
            solver->has_damping |= is_damped(body->form);
        }
        /* The sum also turns -0 to 0, so that lanes which share a fixed body write it back alike.
         */
        solver->movers.items[i] = (Mover){twist_add(body->velocity, kick), body->inverse_mass,
                                          .inverse_inertia = body->inverse_inertia};
        solver->kicks.items[i] =
            (Kick){.baseline = body->velocity, .inverse_mass = body->inverse_mass};
        solver->mover_bodies.items[i] = member->body;
        member->mover = i;
    }
}

static bool load_team(mp_world *world, const Team *team) {
    Solver *solver = &world->solver;
    Memory *memory = &world->memory;
    uint32_t most = world->teams.shared_count + team->member_count;
    if (!ARRAY_RESERVE(memory, solver->movers, most) ||
        !ARRAY_RESERVE(memory, solver->kicks, most) ||
        !ARRAY_RESERVE(memory, solver->mover_bodies, most) ||
        !ARRAY_RESERVE(memory, solver->marks, most) ||
        !ARRAY_RESERVE(memory, solver->driven, world->islands.driven_count)) {
        return false;
    }
    solver->links = team->link_count > 0 ? world->islands.links.items + team->first_link : NULL;
    solver->links_end = team->link_count > 0 ? solver->links + team->link_count : NULL;
    load_movers(world, team);
    if (!colour_links(world) || !linkages_load(world) ||
        (world->settings.ledger && !ledger_open_team(world))) {
        return false;
    }
    solver->kernel->load(world);
    return true;
}

/* Called with -1 before and 1 after joints act, to keep them out of the next kick. */
static void adjust_baselines(Solver *solver, double sign) {
    uint32_t count =
        solver->run_count > 0 && solver->linkages.all.count > 0 ? solver->driven.count : 0;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t mover = solver->driven.items[i];
        Twist *baseline = &solver->kicks.items[mover].baseline;
        *baseline = twist_advance(*baseline, solver->movers.items[mover].velocity, sign);
    }
}

static void start_half(mp_world *world, Half half) {
    Solver *solver = &world->solver;
    for (uint32_t i = 0; solver->has_damping && i < solver->driven.count; i++) {
        uint32_t mover = solver->driven.items[i];
        const Body *body = &world->bodies.items[solver->mover_bodies.items[mover]];
        if (is_damped(body->form)) {
            Kick *kick = &solver->kicks.items[mover];
            Twist undamped = solver->movers.items[mover].velocity;
            Twist damped = damp(body, undamped, kick->half, solver->substep_seconds / 2);
            solver->movers.items[mover].velocity = damped;
            kick->baseline = twist_add(kick->baseline, twist_sub(damped, undamped));
            if (world->settings.ledger) {
                solver->heat += heat_of_damping(body, undamped, kick->half, damped);
            }
        }
    }
    adjust_baselines(solver, -1);
    linkages_aim(world, half);
    adjust_baselines(solver, 1);
}

/* Whether the pass just made left the movers' speeds as they were, but for rounding. */
static bool has_settled(const mp_world *world, double *speeds) {
    const Solver *solver = &world->solver;
    double earlier = *speeds;
    *speeds = 0;
    for (uint32_t i = 0; i < solver->movers.count; i++) {
        *speeds += twist_bound(solver->movers.items[i].velocity, 1);
    }
    return fabs(*speeds - earlier) <=
           ROUNDING / COLD_BODY_PASSES * world->stride.fall * world->stride.rate;
}

static void take_substep(mp_world *world, int passes) {
    Solver *solver = &world->solver;
    if (solver->substep > 0) { /* loading gave the first */
        solver->kernel->kick(solver);
    }
    start_half(world, BEFORE_MOVING);
    solver->kernel->push(solver);
    adjust_baselines(solver, -1);
    linkages_solve_poses(world);
    adjust_baselines(solver, 1);
    if (world->settings.ledger) {
        ledger_count_half(world, BEFORE_MOVING);
    }

    solver->kernel->move_and_kick(solver);

    start_half(world, AFTER_MOVING);
    double speeds = INFINITY;
    for (int pass = 1; pass <= passes; pass++) {
        solver->kernel->relax(solver, pass == passes);
        adjust_baselines(solver, -1);
        linkages_solve_speeds(world, passes == 1);
        adjust_baselines(solver, 1);
        if (pass + 1 < passes && has_settled(world, &speeds)) {
            passes = pass + 1;
        }
    }
    if (world->settings.ledger) {
        ledger_count_half(world, AFTER_MOVING);
    }
    linkages_end_substep(world);
}

/* What contacts and rigid joints did says little of the next stride, and an impact that counted on
 * it could gain energy. So the forecast goes little beyond what other forces explain. */
static Twist forecast(const mp_world *world, const Body *body, Twist measured) {
    double extent = body->form->extent;
    double explained = twist_bound(outside_acceleration(world, body), extent);
    FOR_EACH_EDGE(edge, world->joint_edges, body->first_joint) {
        explained += world->joints.items[edge_item(edge)].pulls[edge_side(edge)];
    }
    double size = twist_bound(measured, extent);
    return size > 2 * explained ? twist_scale(measured, 2 * explained / size) : measured;
}

/* An applied force lasts for one step; a guide's stays until it is renewed. */
static void spend_force(mp_world *world, uint32_t index, Twist shift) {
    Body *body = &world->bodies.items[index];
    world->ledger.work += twist_dot(body->force, shift);
    if (is_last_stride(&world->strides)) {
        Twist kept = guide_force(&world->guides, index);
        body->acceleration =
            twist_sub(body->acceleration, body_yield(body, twist_sub(body->force, kept)));
        body->force = kept;
    }
}

/* Moves a body to the end of the stride. */
static void arrive(mp_world *world, uint32_t index, Twist shift, Twist velocity) {
    Body *body = &world->bodies.items[index];
    Twist surprise = twist_advance(shift, body->velocity, -world->stride.seconds);
    Twist measured = twist_scale(twist_sub(velocity, body->velocity), world->stride.rate);
    if (is_long(&world->stride) && is_dynamic(body)) {
        measured = smooth_latest_acceleration(world, index, measured);
    }
    body->acceleration = forecast(world, body, measured);
    body->velocity = velocity;
    if (world->guides.all.count > 0) {
        guide_arrive(world, index, measured);
    }
    if (!twist_is_zero(body->force)) {
        spend_force(world, index, shift);
    }
    body_move(body, shift);
    world->briefs.items[index].last = movement_of(body, shift);
    if (!isfinite(twist_bound(velocity, 1) +
                  twist_bound((Twist){body->position, body->angle}, 1))) {
        world->lapse = MP_ERROR_NOT_FINITE;
    }
    world->broad_phase.stray =
        max_of(twist_bound(surprise, body->form->swing), world->broad_phase.stray);
}

static void store_team(mp_world *world) {
    const Solver *solver = &world->solver;
    solver->kernel->store(world);
    linkages_store(world);
    if (world->settings.ledger) {
        ledger_close_team(world);
    }
    if (world->settings.contact_events) {
        touches_note_team(world);
    }
    for (uint32_t i = 0; i < solver->movers.count; i++) {
        const Mover *mover = &solver->movers.items[i];
        if (mover->inverse_mass > 0) {
            arrive(world, solver->mover_bodies.items[i], mover->shift, mover->velocity);
        }
    }
}

static bool try_team(mp_world *world, const Team *team, int substeps) {
    Solver *solver = &world->solver;
    solver->refinement = max_of(substeps / world->stride.parts / (1 << CONTACT_LEVEL), 1);
    solver->stride_seconds = world->stride.seconds;
    solver->substep_seconds = world->stride.seconds / substeps;
    solver->pace = 1 / solver->substep_seconds;
    if (!load_team(world, team)) {
        return false;
    }
    solver->closed_gap = 0;
    int passes = world->settings.iterations != 0 ? world->settings.iterations : 1;
    if (team->is_cold && world->settings.iterations == 0) {
        solver->closed_gap = world->stride.fall; /* the first, wrong forces open such gaps */
        passes += (int)(COLD_BODY_PASSES / solver->movers.count);
    }
    for (solver->substep = 0; solver->substep < substeps; solver->substep++) {
        take_substep(world, passes);
    }
    world->effort.substeps += (uint64_t)substeps;
    return true;
}

/* Starts over with finer substeps until they follow the linkages, or can be no finer. */
static bool solve_team(mp_world *world, const Team *team) {
    const Solver *solver = &world->solver;
    int fixed = world->settings.substeps;
    for (unsigned finer = team->level;;) {
        if (!try_team(world, team, fixed != 0 ? fixed : 1 << finer)) {
            return false;
        }
        unsigned tried = finer;
        if (fixed == 0 && !linkages_were_followed(world)) {
            finer = affordable_level(&world->stride, tried,
                                     RETRY_FACTOR * (1 << tried) * world->stride.rate,
                                     solver->movers.count);
        }
        if (finer == tried) {
            return true;
        }
    }
}

mp_status solver_advance(mp_world *world, bool *is_taken) {
    if (world->settings.refine) {
        pace_keep_sag(world);
    }
    if (world->settings.contact_events) {
        touches_note_sensors(world);
    }
    for (uint32_t i = 0; i < world->teams.all.count; i++) {
        if (!solve_team(world, &world->teams.all.items[i])) {
            return MP_ERROR_MEMORY;
        }
        if (is_long(&world->stride) && !smooth_allows_movers(world)) {
            return MP_OK;
        }
        store_team(world);
    }
    *is_taken = true;
    touches_end_stride(world);
    return tallies_add_stride(world) ? MP_OK : MP_ERROR_MEMORY;
}

void solver_move_kinematic_bodies(mp_world *world) {
    uint32_t index = 0;
    FOR_EACH_IN_BOTH(index, world->bodies.slots.awake, world->kinematic) {
        Body *body = &world->bodies.items[index];
        if (is_guided(&world->guides, index)) {
            const Guide *guide = &world->guides.all.items[index];
            arrive(world, index, twist_sub(guide->end_pose, (Twist){body->position, body->angle}),
                   guide->end_velocity);
            body_place(body, guide->end_pose.linear, guide->end_pose.angular);
        } else {
            arrive(world, index, twist_scale(body->velocity, world->stride.seconds),
                   body->velocity);
        }
    }
}

#include "solver/colouring.h"
#include "world.h"

const ContactKernel *solver_choose_kernel(void) {
#ifdef MOONPHYS_HAS_AVX2_KERNEL
    if (__builtin_cpu_supports("avx2")) {
        return &CONTACT_KERNEL_AVX2;
    }
#endif
    return &CONTACT_KERNEL_BASELINE;
}

uint32_t solver_mover_of(const mp_world *world, uint32_t body) {
    uint32_t member = world->bodies.items[body].member;
    return member == NONE ? 0 : world->islands.members.items[member].mover;
}

/* Takes the level's bodies and every body that is not dynamic, and gives them half a kick. */
static void load_movers(mp_world *world, unsigned level) {
    Solver *solver = &world->solver;
    solver->movers.count = 0;
    solver->driven.count = 0;
    for (uint32_t i = 0; i < world->islands.members.count; i++) {
        Member *member = &world->islands.members.items[i];
        const Body *body = &world->bodies.items[member->body];
        if (is_dynamic(body) && member->level != level) {
            continue;
        }
        member->mover = solver->movers.count;
        Twist kick = {0};
        if (is_dynamic(body)) {
            kick = twist_scale(outside_acceleration(world, body), solver->substep_seconds / 2);
        }
        if (is_dynamic(body) && (body->first_joint != NONE || is_damped(body->form))) {
            ARRAY_PUSH(solver->driven, member->mover);
        }
        solver->ledgers.items[member->mover] =
            (Ledger){.baseline = body->velocity, .body = member->body};
        /* The sum also turns -0 to 0, so that lanes which share a fixed body write it back alike.
         */
        ARRAY_PUSH(solver->movers, (Mover){twist_add(body->velocity, kick), body->inverse_mass,
                                           .inverse_inertia = body->inverse_inertia});
    }
}

static bool load_level(mp_world *world, unsigned level) {
    Solver *solver = &world->solver;
    Memory *memory = &world->memory;
    uint32_t most = world->islands.members.count;
    if (!ARRAY_RESERVE(memory, solver->movers, most) ||
        !ARRAY_RESERVE(memory, solver->ledgers, most) ||
        !ARRAY_RESERVE(memory, solver->driven, most)) {
        return false;
    }
    load_movers(world, level);
    if (!colour_links(world, level) || !linkages_gather(world) ||
        !ARRAY_RESERVE(memory, solver->batch_kinds, solver->order.count) ||
        !ARRAY_RESERVE(memory, solver->batch_bytes,
                       solver->order.count * solver->kernel->bytes_per_contact)) {
        return false;
    }
    solver->kernel->load(world);
    for (uint32_t i = 0; i < solver->movers.count; i++) {
        Ledger *ledger = &solver->ledgers.items[i];
        ledger->kick = twist_sub(solver->movers.items[i].velocity, ledger->baseline);
    }
    return true;
}

static void kick(Solver *solver) {
    for (uint32_t i = 0; i < solver->movers.count; i++) {
        Twist *velocity = &solver->movers.items[i].velocity;
        Ledger *ledger = &solver->ledgers.items[i];
        ledger->kick = twist_scale(twist_sub(*velocity, ledger->baseline), 0.5);
        ledger->baseline = *velocity;
        *velocity = twist_add(*velocity, ledger->kick);
    }
}

static void move_and_kick(Solver *solver) {
    double seconds = solver->substep_seconds;
    for (uint32_t i = 0; i < solver->movers.count; i++) {
        Mover *mover = &solver->movers.items[i];
        mover->shift = twist_advance(mover->shift, mover->velocity, seconds);
        mover->velocity = twist_add(mover->velocity, solver->ledgers.items[i].kick);
    }
}

/* Called with -1 before and 1 after joints or damping act, to keep them out of the next kick. */
static void adjust_baselines(Solver *solver, double sign) {
    for (uint32_t i = 0; i < solver->driven.count; i++) {
        uint32_t mover = solver->driven.items[i];
        Twist *baseline = &solver->ledgers.items[mover].baseline;
        *baseline = twist_advance(*baseline, solver->movers.items[mover].velocity, sign);
    }
}

static void start_half(mp_world *world, Half half) {
    Solver *solver = &world->solver;
    adjust_baselines(solver, -1);
    linkages_start_half(world, half);
    for (uint32_t i = 0; i < solver->driven.count; i++) {
        uint32_t mover = solver->driven.items[i];
        const Form *form = world->bodies.items[solver->ledgers.items[mover].body].form;
        if (is_damped(form)) {
            damp(form, &solver->movers.items[mover].velocity, solver->substep_seconds / 2);
        }
    }
    adjust_baselines(solver, 1);
}

static void solve_joints(mp_world *world, Half half) {
    adjust_baselines(&world->solver, -1);
    linkages_solve(world, half);
    adjust_baselines(&world->solver, 1);
}

static void take_substep(mp_world *world, bool is_first) {
    Solver *solver = &world->solver;
    if (!is_first) { /* loading gave the first */
        kick(solver);
    }
    start_half(world, BEFORE_MOVING);
    solver->kernel->push(world);
    solve_joints(world, BEFORE_MOVING);

    move_and_kick(solver);

    start_half(world, AFTER_MOVING);
    int passes = world->settings.iterations != 0 ? world->settings.iterations : 1;
    for (int pass = 1; pass <= passes; pass++) {
        solver->kernel->relax(world, pass == passes);
        solve_joints(world, AFTER_MOVING);
    }
    linkages_end_substep(world);
}

/* A jolt says nothing of the next step, so the forecast may only double from one to the next. */
static Twist forecast(const mp_world *world, const Body *body, Twist velocity) {
    double extent = body->form->extent;
    Twist measured = twist_scale(twist_sub(velocity, body->velocity), 1 / world->step_seconds);
    double most = 2 * (twist_bound(body->acceleration, extent) +
                       twist_bound(outside_acceleration(world, body), extent)) +
                  extent;
    double size = twist_bound(measured, extent);
    return size > most ? twist_scale(measured, most / size) : measured;
}

static void store_level(mp_world *world) {
    const Solver *solver = &world->solver;
    solver->kernel->store(world);
    for (uint32_t i = 0; i < solver->movers.count; i++) {
        const Mover *mover = &solver->movers.items[i];
        Body *body = &world->bodies.items[solver->ledgers.items[i].body];
        if (is_dynamic(body)) {
            Twist expected = twist_scale(body->velocity, world->step_seconds);
            double surprise = twist_bound(twist_sub(mover->shift, expected), body->swing);
            body->has_strayed = !(surprise <= CONTACT_MARGIN * body->form->size);
            body->acceleration = forecast(world, body, mover->velocity);
            body->velocity = mover->velocity;
            body->force = (Twist){0};
            body->last_shift = mover->shift;
            body_move(body, mover->shift);
        }
    }
    linkages_end_step(world);
}

mp_status solver_advance(mp_world *world) {
    Solver *solver = &world->solver;
    int usual = world->settings.substeps != 0 ? world->settings.substeps : USUAL_SUBSTEPS;
    for (unsigned level = 0; world->islands.levels >> level != 0; level++) {
        if (!(world->islands.levels >> level & 1)) {
            continue;
        }
        int substeps = usual << level;
        solver->refinement = 1 << level;
        solver->substep_seconds = world->step_seconds / substeps;
        if (!load_level(world, level)) {
            return MP_ERROR_MEMORY;
        }
        for (int substep = 0; substep < substeps; substep++) {
            take_substep(world, substep == 0);
        }
        store_level(world);
    }
    for (uint32_t i = FIXED_MEMBER + 1; i < world->islands.members.count; i++) {
        const Member *member = &world->islands.members.items[i];
        if (member->size == 0) {
            Body *body = &world->bodies.items[member->body];
            body->last_shift = twist_scale(body->velocity, world->step_seconds);
            body_move(body, body->last_shift);
        }
    }
    return MP_OK;
}

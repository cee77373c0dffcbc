#include "energy.h"

#include "pushes.h"
#include "roster.h"

struct Attractor {
    int body;
    double mass;
    Vec2 position;
};

static bool stores_energy(const SceneJoint *joint) {
    return joint->stiffness > 0 || joint->frequency > 0;
}

bool energy_start(Run *run) {
    const Description *scene = run->scene;
    size_t attractor_count = scene->world.attraction != 0 ? (size_t)scene->body_count : 0;
    run->attractors = run_allocate(run, attractor_count, sizeof(Attractor));
    run->springs.items = run_allocate(run, (size_t)scene->joint_count, sizeof(int));
    for (int i = 0; i < scene->joint_count && run_is_well(run); i++) {
        if (stores_energy(&scene->joints[i])) {
            run->springs.items[run->springs.count++] = i;
        }
    }
    return run_is_well(run);
}

double kinetic_energy(const mp_body_state *state) {
    double spin = state->angular_velocity;
    return (state->mass * vec_dot(state->velocity, state->velocity) +
            state->inertia * spin * spin) /
           2;
}

static bool is_dynamic(const Run *run, int body) {
    return body != SCENE_NONE && run->cast.bodies[body].type == MP_BODY_DYNAMIC;
}

/* In gravity, and in the potentials of forces. */
static double field_energy(Run *run, int body) {
    mp_body_state state = body_state(run, body);
    double weighed_mass = state.mass * run->scene->bodies[body].gravity_scale;
    return pushes_potential(run, body, &state) -
           weighed_mass * vec_dot(run->gravity, state.position);
}

static double spring_energy(const Run *run, int joint) {
    return joint_is_present(run, joint) ? joint_state(run, joint).energy : 0;
}

static Attractor attractor_of(const Run *run, int body) {
    mp_body_state state = body_state(run, body);
    return (Attractor){body, is_dynamic(run, body) ? state.mass : run->scene->bodies[body].mass,
                       state.position};
}

static int gather_attractors(Run *run) {
    if (run->scene->world.attraction == 0) {
        return 0;
    }
    IndexList present = roster_present(run);
    int count = 0;
    for (int i = 0; i < present.count; i++) {
        run->attractors[count] = attractor_of(run, present.items[i]);
        count += run->attractors[count].mass > 0;
    }
    return count;
}

static double attraction_energy(const Run *run, const Attractor *a, const Attractor *b) {
    double distance = vec_length(vec_sub(b->position, a->position));
    bool can_move = is_dynamic(run, a->body) || is_dynamic(run, b->body);
    return can_move && distance > 0 ? -run->scene->world.attraction * a->mass * b->mass / distance
                                    : 0;
}

static double share_of(const Run *run, int body, int other) {
    if (!is_dynamic(run, other)) {
        return 1;
    }
    double other_mass = run->cast.bodies[other].mass;
    return other_mass / (run->cast.bodies[body].mass + other_mass);
}

double body_potential_energy(Run *run, int body) {
    if (!is_dynamic(run, body)) {
        return 0;
    }
    double energy = field_energy(run, body);
    for (int i = run->first_joint[body]; i < run->first_joint[body + 1]; i++) {
        const SceneJoint *joint = &run->scene->joints[run->joints_by_body[i]];
        if (stores_energy(joint)) {
            int other = joint->body_a == body ? joint->body_b : joint->body_a;
            energy += share_of(run, body, other) * spring_energy(run, run->joints_by_body[i]);
        }
    }
    Attractor self = attractor_of(run, body);
    int count = gather_attractors(run);
    for (int i = 0; i < count; i++) {
        const Attractor *other = &run->attractors[i];
        energy += share_of(run, body, other->body) * attraction_energy(run, &self, other);
    }
    return energy;
}

double world_kinetic_energy(Run *run) {
    IndexList present = roster_present(run);
    double energy = 0;
    for (int i = 0; i < present.count; i++) {
        mp_body_state state = body_state(run, present.items[i]);
        energy += kinetic_energy(&state);
    }
    return energy;
}

double world_potential_energy(Run *run) {
    IndexList present = roster_present(run);
    double energy = 0;
    for (int i = 0; i < present.count; i++) {
        energy += field_energy(run, present.items[i]);
    }
    for (int i = 0; i < run->springs.count; i++) {
        energy += spring_energy(run, run->springs.items[i]);
    }
    int count = gather_attractors(run);
    for (int i = 0; i < count; i++) {
        for (int k = 0; k < i; k++) {
            energy += attraction_energy(run, &run->attractors[k], &run->attractors[i]);
        }
    }
    return energy;
}

Vec2 attraction_on(Run *run, int body) {
    Attractor self = attractor_of(run, body);
    Vec2 force = {0, 0};
    int count = gather_attractors(run);
    for (int i = 0; i < count; i++) {
        Vec2 apart = vec_sub(run->attractors[i].position, self.position);
        double square = vec_dot(apart, apart);
        if (square > 0) {
            force = vec_advance(force, apart,
                                -attraction_energy(run, &self, &run->attractors[i]) / square);
        }
    }
    return force;
}

double ledger_before_act(Run *run) {
    return run->keeps_ledger ? world_kinetic_energy(run) + world_potential_energy(run) : 0;
}

void ledger_after_act(Run *run, double energy_before) {
    world_has_changed(run);
    run->own_work += ledger_before_act(run) - energy_before;
}

mp_ledger world_ledger(const Run *run) {
    mp_ledger ledger = {0, 0};
    mp_world_get_ledger(run->world, &ledger, sizeof ledger);
    ledger.work += run->own_work;
    return ledger;
}

#include "pushes.h"

#include "answers.h"
#include "live.h"
#include "roster.h"

/* ---- Starting ---- */

static void add_acting(Run *run, int body, int force, const ScenePush *push) {
    Pushes *pushes = run->pushes;
    Acting *acting = &pushes->actings[--pushes->first[body]];
    *acting = (Acting){body, force, .push = push};
    bool holds = false;
    for (int i = 0; i < FORMULAS; i++) {
        int formula = formula_of(push, i)->formula;
        SceneRange parts =
            formula == SCENE_NONE ? (SceneRange){0} : run->scene->quantities[formula].parts;
        for (int k = parts.first; k < parts.first + parts.count && !acting->held[i]; k++) {
            if (run->scene->quantities[k].is_stepwise) {
                acting->held[i] = run_allocate(run, (size_t)parts.count, sizeof(double));
                holds = true;
            }
        }
    }
    if (holds) {
        pushes->holding.items[pushes->holding.count++] = pushes->first[body];
    }
}

static bool feels_live_gravity(const Run *run, int body) {
    return run->gravity_is_live && run->scene->bodies[body].type == MP_BODY_DYNAMIC;
}

/* A counting sort by body. */
static void list_actings(Run *run, Pushes *pushes) {
    const Description *scene = run->scene;
    for (int i = 0; i < scene->force_count; i++) {
        for (int k = 0; k < scene->forces[i].bodies.count; k++) {
            pushes->first[scene->forces[i].bodies.first + k]++;
        }
    }
    for (int body = 0; body < scene->body_count; body++) {
        pushes->first[body] += feels_live_gravity(run, body);
        pushes->first[body + 1] += pushes->first[body];
    }
    size_t count = (size_t)pushes->first[scene->body_count];
    pushes->actings = run_allocate(run, count, sizeof(Acting));
    pushes->holding.items = run_allocate(run, count, sizeof(int));
    for (int i = scene->force_count - 1; i >= 0; i--) {
        const SceneForce *force = &scene->forces[i];
        for (int k = 0; k < force->bodies.count && run_is_well(run); k++) {
            add_acting(run, force->bodies.first + k, i,
                       &scene->pushes[force->pushes.first + (force->pushes.count > 1 ? k : 0)]);
        }
    }
    for (int body = 0; body < scene->body_count && run_is_well(run); body++) {
        if (feels_live_gravity(run, body)) {
            add_acting(run, body, SCENE_NONE, &pushes->gravity);
        }
    }
}

bool pushes_start(Run *run) {
    const Description *scene = run->scene;
    run->gravity_is_live = live_vector_changes(&scene->world.live_gravity);
    if (scene->force_count == 0 && !run->gravity_is_live) {
        return true;
    }
    run->has_live_keys = true;
    Pushes *pushes = run->pushes = run_allocate(run, 1, sizeof *pushes);
    if (pushes == NULL) {
        return false;
    }
    SceneLive nothing = {.formula = SCENE_NONE};
    pushes->gravity = (ScenePush){scene->world.live_gravity, nothing, .potential = nothing};
    pushes->self = (Subject){run, .is_present = true};
    pushes->keeps_effects = run->keeps_ledger || run->options.figures;
    for (int i = 0; i < scene->quantity_count; i++) {
        pushes->keeps_effects |= QUANTITY_RULES[scene->quantities[i].kind].subject == OF_FORCE;
    }
    pushes->first = run_allocate(run, (size_t)scene->body_count + 1, sizeof(int));
    pushes->is_on = run_allocate(run, (size_t)scene->force_count, sizeof(bool));
    pushes->effects = run_allocate(run, (size_t)scene->force_count, sizeof(Effect));
    if (run_is_well(run)) {
        list_actings(run, pushes);
    }
    return run_is_well(run);
}

const Acting *pushes_on(const Run *run, int body, int *count) {
    const Pushes *pushes = run->pushes;
    *count = pushes ? pushes->first[body + 1] - pushes->first[body] : 0;
    return pushes ? pushes->actings + pushes->first[body] : NULL;
}

/* ---- Between steps ---- */

static bool is_pushed(const Run *run, int body) {
    int count = 0;
    const Acting *actings = pushes_on(run, body, &count);
    bool is_any_on = false;
    for (int i = 0; i < count; i++) {
        is_any_on |= is_on(run, &actings[i]);
    }
    return is_any_on;
}

static void renew_callback(Run *run, int body) {
    if (body_is_present(run, body)) {
        mp_force_callback *callback = is_pushed(run, body) ? answer_engine : NULL;
        run_note(run,
                 mp_body_set_force_callback(run->world, run->bodies[body].handle, callback, run),
                 body, SCENE_NONE);
    }
}

void pushes_admit(Run *run, int body) {
    if (is_pushed(run, body)) {
        renew_callback(run, body);
    }
}

void pushes_switch(Run *run, int force, bool is_on) {
    run->pushes->is_on[force] = is_on;
    SceneRange bodies = run->scene->forces[force].bodies;
    for (int i = 0; i < bodies.count; i++) {
        renew_callback(run, bodies.first + i);
    }
}

bool pushes_begin_gravity(Run *run) {
    if (run->gravity_is_live) {
        run->gravity = driving_vector(run, &run->pushes->gravity.force);
        world_has_changed(run);
    }
    return run_is_well(run);
}

void pushes_end_live_gravity(Run *run) {
    bool was_live = run->gravity_is_live;
    run->gravity_is_live = false;
    for (int body = 0; was_live && body < run->scene->body_count; body++) {
        if (run->scene->bodies[body].type == MP_BODY_DYNAMIC) {
            renew_callback(run, body);
        }
    }
}

/* Times gravity, this is what the world's energy of height falls short of 0 by. */
static Vec2 weighed_moment(Run *run) {
    IndexList present = roster_present(run);
    Vec2 moment = {0, 0};
    for (int i = 0; run->keeps_ledger && i < present.count; i++) {
        mp_body_state state = body_state(run, present.items[i]);
        moment = vec_advance(moment, state.position,
                             state.mass * run->scene->bodies[present.items[i]].gravity_scale);
    }
    return moment;
}

void pushes_before_step(Run *run) {
    Pushes *pushes = run->pushes;
    if (pushes == NULL) {
        return;
    }
    pushes->step_start = run_time(run);
    pushes->step_end = time_of_tick(run, run->step_end);
    pushes->suspect.status = MP_OK;
    for (int i = 0; i < pushes->holding.count; i++) {
        const Acting *acting = &pushes->actings[pushes->holding.items[i]];
        if (is_on(run, acting) && body_is_present(run, acting->body)) {
            hold_parts(run, acting);
        }
    }
    run->foreseen_time = NAN;
    for (int i = 0; pushes->keeps_effects && i < pushes->first[run->scene->body_count]; i++) {
        Acting *acting = &pushes->actings[i];
        acting->effect = (Effect){0};
        acting->last_force = (Vec2){0, 0};
        acting->last_torque = 0;
    }
    if (run->gravity_is_live) {
        pushes->weighed_moment = weighed_moment(run);
    }
}

static void sum_effects(Run *run, Pushes *pushes) {
    for (int i = 0; i < run->scene->force_count; i++) {
        pushes->effects[i] = (Effect){.work = pushes->effects[i].work};
    }
    for (int i = 0; i < pushes->first[run->scene->body_count]; i++) {
        Acting *acting = &pushes->actings[i];
        if (!is_on(run, acting) || !body_is_present(run, acting->body)) {
            continue;
        }
        mp_body_state state = body_state(run, acting->body);
        settle_acting(acting, pushes->step_end, state.position, state.angle);
        if (acting->force == SCENE_NONE || acting->push->potential.formula != SCENE_NONE) {
            run->own_work -= acting->effect.step_work;
        }
        if (acting->force != SCENE_NONE) {
            Effect *sum = &pushes->effects[acting->force];
            sum->impulse = vec_add(sum->impulse, acting->effect.impulse);
            sum->step_work += acting->effect.step_work;
            sum->work += acting->effect.step_work;
        }
    }
}

void pushes_after_step(Run *run) {
    Pushes *pushes = run->pushes;
    if (pushes != NULL && pushes->keeps_effects) {
        sum_effects(run, pushes);
    }
    if (pushes != NULL && run->gravity_is_live) {
        Vec2 gravity = driving_vector(run, &pushes->gravity.force);
        Vec2 twice_moment = vec_add(pushes->weighed_moment, weighed_moment(run));
        run->own_work -= vec_dot(vec_sub(gravity, run->gravity), twice_moment) / 2;
        run->gravity = gravity;
    }
}

void pushes_take_blame(Run *run) {
    if (run->pushes != NULL && run_is_well(run) && run->pushes->suspect.status != MP_OK) {
        run->failure = run->pushes->suspect;
    }
}

Effect force_effect(const Run *run, int force) {
    return run->pushes->effects[force];
}

#include "pushes.h"

#include "live.h"
#include "quantities.h"
#include "roster.h"
#include "subject.h"

#include <base/elementary.h>

struct Pushes {
    Acting *actings;   /* by body */
    int *first;        /* a body's are from its own to the next body's */
    IndexList holding; /* the actings that have held parts */
    bool *is_on;       /* this and the next are of each force */
    Effect *effects;
    bool keeps_effects;
    ScenePush gravity;
    Vec2 weighed_moment; /* as the step began */
    double step_start, step_end;
    Subject self;
    RunFailure suspect; /* the last formula that was not finite in this step */
};

enum { FORMULAS = 3 };

static const SceneLive *formula_of(const ScenePush *push, int index) {
    return index == 0 ? &push->force.x : index == 1 ? &push->force.y : &push->torque;
}

static bool is_on(const Run *run, const Acting *acting) {
    return acting->force == SCENE_NONE ? run->gravity_is_live : run->pushes->is_on[acting->force];
}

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
            if (run->scene->quantities[k].course != COURSE_SMOOTH) {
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

/* ---- Within a step ---- */

typedef struct Asking {
    Run *run;
    const double *held;
    int first_part;
} Asking;

static double look_up(void *context, int quantity) {
    const Asking *asking = context;
    Run *run = asking->run;
    const SceneQuantity *asked = &run->scene->quantities[quantity];
    if (asked->course != COURSE_SMOOTH) {
        return asking->held[quantity - asking->first_part];
    }
    return asked->subject == SCENE_SELF ? quantity_of_self(&run->pushes->self, asked)
                                        : quantity_value(run, quantity);
}

static double suspect_unless_finite(Run *run, int formula, double value) {
    if (!isfinite(value)) {
        run->pushes->suspect =
            (RunFailure){MP_ERROR_NOT_FINITE, run_time(run), SCENE_NONE, SCENE_NONE, formula};
    }
    return value;
}

static double work_out(Run *run, const Acting *acting, int index) {
    const SceneLive *live = formula_of(acting->push, index);
    if (live->formula == SCENE_NONE) {
        return live->number;
    }
    const SceneQuantity *formula = &run->scene->quantities[live->formula];
    Asking asking = {run, acting->held[index], formula->parts.first};
    return suspect_unless_finite(
        run, live->formula,
        live->scale * formula_value(run->scene->nodes, formula->root, look_up, &asking));
}

typedef struct Probing {
    const SceneQuantity *quantities;
    const mp_body_state *body;
    QuantityKind along;
} Probing;

static Dual look_up_pose(void *context, int quantity) {
    const Probing *probing = context;
    QuantityKind kind = probing->quantities[quantity].kind;
    const mp_body_state *body = probing->body;
    Dual pose = kind == QUANTITY_BODY_X   ? (Dual){body->position.x, 1}
                : kind == QUANTITY_BODY_Y ? (Dual){body->position.y, 1}
                                          : (Dual){to_degrees(body->angle), DEGREES_PER_RADIAN};
    return (Dual){pose.value, kind == probing->along ? pose.slope : 0};
}

static Dual potential_along(const Run *run, SceneLive potential, const mp_body_state *body,
                            QuantityKind along) {
    const Description *scene = run->scene;
    Probing probing = {scene->quantities, body, along};
    Dual energy = formula_dual(scene->nodes, scene->quantities[potential.formula].root,
                               look_up_pose, &probing);
    return (Dual){potential.scale * energy.value, potential.scale * energy.slope};
}

static double force_along(Run *run, SceneLive potential, const mp_body_state *body,
                          QuantityKind along) {
    Dual energy = potential_along(run, potential, body, along);
    return suspect_unless_finite(run, potential.formula, isnan(energy.value) ? NAN : -energy.slope);
}

static void answer(Run *run, Acting *acting, const mp_body_state *body) {
    const ScenePush *push = acting->push;
    if (push->potential.formula != SCENE_NONE) {
        acting->last_force.x = force_along(run, push->potential, body, QUANTITY_BODY_X);
        acting->last_force.y = force_along(run, push->potential, body, QUANTITY_BODY_Y);
        acting->last_torque = force_along(run, push->potential, body, QUANTITY_BODY_ANGLE);
        return;
    }
    double x = work_out(run, acting, 0);
    Vec2 force = live_vector_of(&push->force, x, work_out(run, acting, 1));
    acting->last_torque = work_out(run, acting, 2);
    if (acting->force == SCENE_NONE) {
        acting->last_force = vec_scale(vec_sub(force, run->scene->world.gravity),
                                       body->mass * run->scene->bodies[acting->body].gravity_scale);
        return;
    }
    const SceneForce *written = &run->scene->forces[acting->force];
    if (written->turns_with_body || written->has_local_point) {
        Rotation turn = rotation_from_angle(body->angle);
        force = written->turns_with_body ? vec_rotate(turn, force) : force;
        Vec2 arm = vec_rotate(turn, vec_sub(push->local_point, body->local_center));
        acting->last_torque += written->has_local_point ? vec_cross(arm, force) : 0;
    }
    acting->last_force = force;
}

/* In a step that the force starts or ends in, its part of the step is spread over the whole. */
static void answer_in_window(Run *run, Acting *acting, const mp_body_state *body) {
    const Pushes *pushes = run->pushes;
    const SceneForce *force =
        acting->force != SCENE_NONE ? &run->scene->forces[acting->force] : NULL;
    if (!force || (force->appear <= pushes->step_start && force->vanish >= pushes->step_end) ||
        acting->push->potential.formula != SCENE_NONE) {
        answer(run, acting, body);
        return;
    }
    double from = max_of(force->appear, pushes->step_start);
    double share = max_of(min_of(force->vanish, pushes->step_end) - from, 0) /
                   (pushes->step_end - pushes->step_start);
    double time = run->foreseen_time;
    run->foreseen_time = min_of(from + (time - pushes->step_start) * share, force->vanish);
    answer(run, acting, body);
    run->foreseen_time = time;
    acting->last_force = vec_scale(acting->last_force, share);
    acting->last_torque *= share;
}

/* Counts what the last answer did. One that the engine did not use has gone nowhere. */
static void settle(Acting *acting, double time, Vec2 position, double angle) {
    if (time != acting->since) {
        Effect *effect = &acting->effect;
        effect->impulse = vec_advance(effect->impulse, acting->last_force, time - acting->since);
        effect->step_work += vec_dot(acting->last_force, vec_sub(position, acting->position)) +
                             acting->last_torque * (angle - acting->angle);
    }
    acting->since = time;
    acting->position = position;
    acting->angle = angle;
}

static void on_push(void *context, const mp_world *world, const mp_body_state *body,
                    mp_push *push) {
    (void)world;
    Run *run = context;
    Pushes *pushes = run->pushes;
    double time = min_of(push->time, pushes->step_end); /* which rounding may pass */
    if (time != run->foreseen_time) {
        run->foreseen_time = time;
        world_has_changed(run);
    }
    int index = pushes->self.index = (int)body->tag - 1;
    pushes->self.body = *body;
    run->self = &pushes->self;
    for (int i = pushes->first[index]; i < pushes->first[index + 1]; i++) {
        Acting *acting = &pushes->actings[i];
        if (!is_on(run, acting)) {
            continue;
        }
        if (pushes->keeps_effects) {
            settle(acting, push->start_time, push->start_position, push->start_angle);
        }
        answer_in_window(run, acting, body);
        push->force = vec_add(push->force, acting->last_force);
        push->torque += acting->last_torque;
    }
    run->self = NULL;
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
        mp_force_callback *callback = is_pushed(run, body) ? on_push : NULL;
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

void pushes_end_live_gravity(Run *run) {
    bool was_live = run->gravity_is_live;
    run->gravity_is_live = false;
    for (int body = 0; was_live && body < run->scene->body_count; body++) {
        if (run->scene->bodies[body].type == MP_BODY_DYNAMIC) {
            renew_callback(run, body);
        }
    }
}

/* What holds through a step is read before it, since the engine is halfway through it later. */
static void hold_parts(Run *run, const Acting *acting) {
    Subject *self = &run->pushes->self;
    self->index = acting->body;
    self->body = body_state(run, acting->body);
    run->foreseen_time = run_time(run);
    run->self = self;
    for (int i = 0; i < FORMULAS; i++) {
        const SceneQuantity *quantities = run->scene->quantities;
        SceneRange parts = acting->held[i] ? quantities[formula_of(acting->push, i)->formula].parts
                                           : (SceneRange){0};
        for (int k = parts.count - 1; k >= 0; k -= 1 + quantities[parts.first + k].parts.count) {
            acting->held[i][k] = driving_quantity(run, parts.first + k);
        }
    }
    run->self = NULL;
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
        run->gravity = run->tick == 0 ? driving_vector(run, &pushes->gravity.force) : run->gravity;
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
        settle(acting, pushes->step_end, state.position, state.angle);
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

double pushes_potential(Run *run, int body, const mp_body_state *state) {
    int count = 0;
    const Acting *actings = pushes_on(run, body, &count);
    double energy = 0;
    for (int i = 0; i < count; i++) {
        SceneLive potential = actings[i].push->potential;
        if (potential.formula != SCENE_NONE && is_on(run, &actings[i])) {
            energy += potential_along(run, potential, state, QUANTITY_TIME).value;
        }
    }
    return energy;
}

Effect force_effect(const Run *run, int force) {
    return run->pushes->effects[force];
}

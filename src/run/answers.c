#include "answers.h"

#include "live.h"
#include "quantities.h"

#include <base/elementary.h>

typedef struct Asking {
    Run *run;
    const double *held;
    int first_part;
} Asking;

static double look_up(void *context, int quantity) {
    const Asking *asking = context;
    Run *run = asking->run;
    const SceneQuantity *asked = &run->scene->quantities[quantity];
    if (asked->is_stepwise) {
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

/* The engine has a changing mass as it is in the middle of the step, so the force is scaled to give
 * the acceleration that it should at this time. */
static double allowance_for_mass(Run *run, const Acting *acting, const mp_body_state *body) {
    const SceneCourse *course = run->scene->bodies[acting->body].course;
    double mass = course ? driving_value_at(run, course->mass, run->foreseen_time) : 0;
    return mass > 0 ? body->mass / mass : 1;
}

/* In a step that the force starts or ends in, its part of the step is spread over the whole. */
static void add_answer(Run *run, Acting *acting, const mp_body_state *body, mp_push *push) {
    const Pushes *pushes = run->pushes;
    bool is_plain = acting->force != SCENE_NONE && acting->push->potential.formula == SCENE_NONE;
    const SceneForce *force = is_plain ? &run->scene->forces[acting->force] : NULL;
    double time = run->foreseen_time;
    double share = 1;
    if (force && (force->appear > pushes->step_start || force->vanish < pushes->step_end)) {
        double from = max_of(force->appear, pushes->step_start);
        share = max_of(min_of(force->vanish, pushes->step_end) - from, 0) /
                (pushes->step_end - pushes->step_start);
        run->foreseen_time = min_of(from + (time - pushes->step_start) * share, force->vanish);
    }
    answer(run, acting, body);
    double allowance = force ? allowance_for_mass(run, acting, body) : 1;
    run->foreseen_time = time;
    /* What it names may start when it does, and so be there only from the end of this step. */
    bool is_early = force && force->appear > pushes->step_start &&
                    !(vec_is_finite(acting->last_force) && isfinite(acting->last_torque));
    acting->last_force = is_early ? (Vec2){0, 0} : vec_scale(acting->last_force, share);
    acting->last_torque = is_early ? 0 : acting->last_torque * share;
    push->force = vec_advance(push->force, acting->last_force, allowance);
    push->torque += acting->last_torque * allowance;
}

void settle_acting(Acting *acting, double time, Vec2 position, double angle) {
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

void answer_engine(void *context, const mp_world *world, const mp_body_state *body, mp_push *push) {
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
            settle_acting(acting, push->start_time, push->start_position, push->start_angle);
        }
        add_answer(run, acting, body, push);
    }
    run->self = NULL;
}

void hold_parts(Run *run, const Acting *acting) {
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

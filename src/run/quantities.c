#include "quantities.h"

#include "energy.h"
#include "joints/joint_quantities.h"
#include "measures.h"
#include "memos.h"
#include "pairings.h"
#include "pushes.h"
#include "roster.h"

#include <base/elementary.h>

static double clock_time(const Subject *it) {
    return run_time(it->run);
}

static double body_x(const Subject *it) {
    return it->body.position.x;
}

static double body_y(const Subject *it) {
    return it->body.position.y;
}

static double body_angle(const Subject *it) {
    return to_degrees(it->body.angle);
}

static double body_vx(const Subject *it) {
    return it->body.velocity.x;
}

static double body_vy(const Subject *it) {
    return it->body.velocity.y;
}

static double body_speed(const Subject *it) {
    return vec_length(it->body.velocity);
}

static double body_angular_velocity(const Subject *it) {
    return to_degrees(it->body.angular_velocity);
}

static double body_ax(const Subject *it) {
    return it->run->bodies[it->index].acceleration.x;
}

static double body_ay(const Subject *it) {
    return it->run->bodies[it->index].acceleration.y;
}

static double body_kinetic(const Subject *it) {
    return kinetic_energy(&it->body);
}

static double body_potential(const Subject *it) {
    return body_potential_energy(it->run, it->index);
}

static double body_energy(const Subject *it) {
    return body_kinetic(it) + body_potential(it);
}

static double body_asleep(const Subject *it) {
    return it->body.asleep;
}

static Touch touch_of_others(const Subject *it) {
    return it->is_present ? touch_between(it->run, it->index, it->asked->others) : (Touch){0};
}

static double body_touches_others(const Subject *it) {
    return touch_of_others(it).exists;
}

static double body_normal_force(const Subject *it) {
    return touch_of_others(it).normal_force;
}

static double body_friction_force(const Subject *it) {
    return touch_of_others(it).friction_force;
}

static double body_mass(const Subject *it) {
    return it->body.type == MP_BODY_DYNAMIC ? it->body.mass
                                            : it->run->scene->bodies[it->index].mass;
}

static double body_inertia(const Subject *it) {
    return it->body.inertia;
}

static double body_momentum_x(const Subject *it) {
    return it->body.mass * it->body.velocity.x;
}

static double body_momentum_y(const Subject *it) {
    return it->body.mass * it->body.velocity.y;
}

static double angular_momentum_of(const mp_body_state *body) {
    return body->inertia * body->angular_velocity +
           body->mass * vec_cross(body->position, body->velocity);
}

static double body_angular_momentum(const Subject *it) {
    return angular_momentum_of(&it->body);
}

static double body_angular_acceleration(const Subject *it) {
    return to_degrees(it->run->bodies[it->index].angular_acceleration);
}

static double body_distance(const Subject *it) {
    return it->run->bodies[it->index].distance;
}

static double body_impulse(const Subject *it) {
    return latest_impulse(it->run, it->index, it->asked->others);
}

static double force_x(const Subject *it) {
    return force_effect(it->run, it->index).impulse.x / it->run->step_seconds;
}

static double force_y(const Subject *it) {
    return force_effect(it->run, it->index).impulse.y / it->run->step_seconds;
}

static double force_size(const Subject *it) {
    return vec_length((Vec2){force_x(it), force_y(it)});
}

static double force_power(const Subject *it) {
    return force_effect(it->run, it->index).step_work / it->run->step_seconds;
}

static double force_work(const Subject *it) {
    return force_effect(it->run, it->index).work;
}

/* From the centre of the body that a point rides on, had that turned on by an angle. */
static Vec2 point_arm(const Subject *it, double turn) {
    Vec2 local =
        vec_sub(it->run->scene->named_points[it->index].local_point, it->body.local_center);
    return vec_rotate(rotation_from_angle(it->body.angle + turn), local);
}

static Vec2 point_velocity(const Subject *it) {
    return vec_advance(it->body.velocity, vec_left(point_arm(it, 0)), it->body.angular_velocity);
}

static Vec2 point_acceleration(const Subject *it) {
    const LiveBody *body = &it->run->bodies[it->run->scene->named_points[it->index].body];
    double lag = forces_lag(it->run);
    double spin = lerp(it->body.angular_velocity, body->earlier_spin, lag);
    Vec2 arm = point_arm(it, -spin * it->run->step_seconds * lag);
    return vec_advance(vec_advance(body->acceleration, vec_left(arm), body->angular_acceleration),
                       arm, -spin * spin);
}

static double point_x(const Subject *it) {
    return it->body.position.x + point_arm(it, 0).x;
}

static double point_y(const Subject *it) {
    return it->body.position.y + point_arm(it, 0).y;
}

static double point_vx(const Subject *it) {
    return point_velocity(it).x;
}

static double point_vy(const Subject *it) {
    return point_velocity(it).y;
}

static double point_speed(const Subject *it) {
    return vec_length(point_velocity(it));
}

static double point_ax(const Subject *it) {
    return point_acceleration(it).x;
}

static double point_ay(const Subject *it) {
    return point_acceleration(it).y;
}

static double world_work(const Subject *it) {
    return world_ledger(it->run).work;
}

static double world_heat(const Subject *it) {
    return world_ledger(it->run).heat;
}

static double world_kinetic(const Subject *it) {
    return world_kinetic_energy(it->run);
}

static double world_potential(const Subject *it) {
    return world_potential_energy(it->run);
}

static double world_energy(const Subject *it) {
    return world_kinetic(it) + world_potential(it);
}

static Vec2 world_momentum(Run *run) {
    IndexList present = roster_present(run);
    Vec2 momentum = {0, 0};
    for (int i = 0; i < present.count; i++) {
        mp_body_state state = body_state(run, present.items[i]);
        momentum = vec_advance(momentum, state.velocity, state.mass);
    }
    return momentum;
}

static double world_momentum_x(const Subject *it) {
    return world_momentum(it->run).x;
}

static double world_momentum_y(const Subject *it) {
    return world_momentum(it->run).y;
}

static double world_awake(const Subject *it) {
    IndexList present = roster_present(it->run);
    int awake = 0;
    for (int i = 0; i < present.count; i++) {
        mp_body_state state = body_state(it->run, present.items[i]);
        awake += state.type == MP_BODY_DYNAMIC && !state.asleep;
    }
    return awake;
}

static double world_angular_momentum(const Subject *it) {
    IndexList present = roster_present(it->run);
    double sum = 0;
    for (int i = 0; i < present.count; i++) {
        mp_body_state state = body_state(it->run, present.items[i]);
        sum += angular_momentum_of(&state);
    }
    return sum;
}

static Vec2 world_center(Run *run) {
    IndexList present = roster_present(run);
    Vec2 moment = {0, 0};
    double mass = 0;
    for (int i = 0; i < present.count; i++) {
        mp_body_state state = body_state(run, present.items[i]);
        moment = vec_advance(moment, state.position, state.mass);
        mass += state.mass;
    }
    return mass > 0 ? (Vec2){moment.x / mass, moment.y / mass} : (Vec2){NAN, NAN};
}

static double world_center_x(const Subject *it) {
    return world_center(it->run).x;
}

static double world_center_y(const Subject *it) {
    return world_center(it->run).y;
}

static double formula(const Subject *it) {
    return formula_value_now(it->run, it->asked->root);
}

static double measure(const Subject *it) {
    return measure_value(it->run, it->index, run_time(it->run));
}

/* ---- Over copies ---- */

typedef struct Tally {
    int copies, holding;
    double sum, largest, smallest; /* the sum is NaN if any copy's value is */
} Tally;

static double value_of(Run *run, const SceneQuantity *asked, int copy, bool *is_present);

static double look_up_in_sum(void *run, int quantity) {
    return ((const Run *)run)->in_sums[quantity];
}

/* Measures the parts that are of this copy, or with SCENE_NONE those that all copies share. */
static Presence measure_parts(Run *run, SceneRange parts, int copy) {
    const SceneQuantity *quantities = run->scene->quantities;
    Presence presence = PRESENT;
    for (int i = parts.first + parts.count - 1; i >= parts.first;
         i -= 1 + quantities[i].parts.count) {
        bool is_of_copy = quantities[i].copies > 0 && quantities[i].subject != SCENE_NONE;
        bool is_present = true;
        if (is_of_copy == (copy != SCENE_NONE)) {
            run->in_sums[i] = value_of(run, &quantities[i], is_of_copy ? copy : 0, &is_present);
            if (!is_present && is_of_copy) {
                return GONE;
            }
            presence = isnan(run->in_sums[i]) ? WAITING : presence;
        }
    }
    return presence;
}

/* A copy that has only just come may have no value yet. It is left out, unless all are so. */
static Tally tally_copies(const Subject *it) {
    Run *run = it->run;
    Tally tally = {.largest = -INFINITY, .smallest = INFINITY};
    bool has_waiting = false;
    measure_parts(run, it->asked->parts, SCENE_NONE);
    for (int copy = 0; copy < it->asked->copies; copy++) {
        Presence presence = measure_parts(run, it->asked->parts, copy);
        has_waiting |= presence == WAITING;
        if (presence == PRESENT) {
            double value = formula_value(run->scene->nodes, it->asked->root, look_up_in_sum, run);
            tally =
                (Tally){tally.copies + 1, tally.holding + formula_holds(value), tally.sum + value,
                        max_of(tally.largest, value), min_of(tally.smallest, value)};
        }
    }
    tally.sum = has_waiting && tally.copies == 0 ? NAN : tally.sum;
    return tally;
}

static double copies_sum(const Subject *it) {
    return tally_copies(it).sum;
}

static double copies_mean(const Subject *it) {
    Tally tally = tally_copies(it);
    return tally.copies > 0 ? tally.sum / tally.copies : NAN;
}

static double copies_largest(const Subject *it) {
    Tally tally = tally_copies(it);
    return tally.copies > 0 && !isnan(tally.sum) ? tally.largest : NAN;
}

static double copies_smallest(const Subject *it) {
    Tally tally = tally_copies(it);
    return tally.copies > 0 && !isnan(tally.sum) ? tally.smallest : NAN;
}

static double copies_count(const Subject *it) {
    Tally tally = tally_copies(it);
    return isnan(tally.sum) ? NAN : (double)tally.holding;
}

#define AS_MEASURE(kind, function, ...) function,

static double (*const MEASURES[QUANTITY_KINDS])(const Subject *it) = {QUANTITY_TABLE(AS_MEASURE)};

static double value_of(Run *run, const SceneQuantity *asked, int copy, bool *is_present) {
    const QuantityRule *rule = &QUANTITY_RULES[asked->kind];
    int index = asked->subject == SCENE_SELF ? run->self->index : asked->subject + copy;
    int body = rule->subject == OF_POINT ? run->scene->named_points[index].body : index;
    bool has_body = rule->subject == OF_BODY || rule->subject == OF_POINT;
    Subject it = {run, asked, index, .is_present = true};
    bool has_just_arrived = rule->subject == OF_FORCE && run->tick == 0;
    if (has_body && body_is_present(run, body)) {
        it.body = body_state(run, body);
        has_just_arrived = run->bodies[body].arrival == run->tick;
    } else if (rule->subject == OF_JOINT && joint_is_present(run, it.index)) {
        it.joint = joint_state(run, it.index);
        has_just_arrived = run->joints[it.index].arrival == run->tick;
    } else {
        it.is_present = !has_body && rule->subject != OF_JOINT;
    }
    *is_present = it.is_present;
    bool is_known = it.is_present ? !has_just_arrived || rule->course != COURSE_STEP_MEAN
                                  : rule->outlasts_subject;
    if (rule->subject != OF_WORLD && rule->subject != OF_COPIES) {
        return is_known ? MEASURES[asked->kind](&it) : NAN;
    }
    Memo *memo = memo_of(run, asked);
    if (memo->version != run->version || !memo->is_kept) {
        memo->value = MEASURES[asked->kind](&it);
        memo->version = run->version;
    }
    return memo->value;
}

bool quantities_start(Run *run) {
    size_t count = (size_t)run->scene->quantity_count;
    run->before_move = run_allocate(run, count, sizeof(double));
    run->after_move = run_allocate(run, count, sizeof(double));
    run->in_sums = run_allocate(run, count, sizeof(double));
    return run_is_well(run) && memos_start(run) && pairings_start(run);
}

double quantity_value(Run *run, int quantity) {
    bool is_present = false;
    return value_of(run, &run->scene->quantities[quantity], 0, &is_present);
}

static double look_up_now(void *run, int quantity) {
    return quantity_value(run, quantity);
}

double formula_value_now(Run *run, int root) {
    return formula_value(run->scene->nodes, root, look_up_now, run);
}

double quantity_of_self(Subject *self, const SceneQuantity *asked) {
    self->asked = asked;
    return MEASURES[asked->kind](self);
}

bool scene_names(const Description *scene, QuantityKind kind) {
    for (int i = 0; i < scene->quantity_count; i++) {
        if (scene->quantities[i].kind == kind) {
            return true;
        }
    }
    return false;
}

SceneRange subjects_of(const Description *scene, const SceneQuantity *asked) {
    if (asked->subject == SCENE_SELF) {
        return asked->selves;
    }
    if (QUANTITY_RULES[asked->kind].subject == OF_POINT) {
        return (SceneRange){scene->named_points[asked->subject].body, 1};
    }
    return (SceneRange){asked->subject, asked->copies > 0 ? asked->copies : 1};
}

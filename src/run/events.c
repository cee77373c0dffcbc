#include "events.h"

#include "cadence.h"
#include "energy.h"
#include "pushes.h"
#include "quantities.h"
#include "roster.h"

struct Events {
    Agenda waiting;    /* for their time */
    IndexList armed;   /* waiting for their condition, ascending */
    IndexList firing;  /* in this step */
    IndexList holding; /* a force or a torque */
};

bool events_start(Run *run) {
    size_t count = (size_t)run->scene->event_count;
    Events *events = run_allocate(run, 1, sizeof *events);
    if (events == NULL) {
        return false;
    }
    events->waiting.items = run_allocate(run, count, sizeof(AgendaItem));
    events->armed.items = run_allocate(run, count, sizeof(int));
    events->firing.items = run_allocate(run, count, sizeof(int));
    events->holding.items = run_allocate(run, count, sizeof(int));
    if (!run_is_well(run)) {
        return false;
    }
    for (int i = 0; i < run->scene->event_count; i++) {
        agenda_add(&events->waiting, tick_of_time(run->scene->events[i].time, run->cast.rate), 0,
                   i);
    }
    agenda_sort(&events->waiting);
    run->events = events;
    return true;
}

static bool condition_holds(Run *run, int condition) {
    return condition == FORMULA_NONE || formula_holds(formula_value_now(run, condition));
}

Vec2 point_of_action(const Run *run, const SceneEvent *event, const mp_body_state *state) {
    Vec2 point = state->position;
    if (event->has_local_point) {
        mp_body_get_world_point(run->world, state->body, event->local_point, &point);
    }
    return point;
}

static void set_in_motion(Run *run, const SceneEvent *event, int body) {
    mp_body_state state = body_state(run, body);
    bool sets_velocity = (event->actions & SCENE_ACTION_VELOCITY) != 0;
    bool sets_spin = (event->actions & SCENE_ACTION_ANGULAR_VELOCITY) != 0;
    mp_status status = MP_OK;
    if ((sets_velocity || sets_spin) && state.type != MP_BODY_STATIC) {
        status = mp_body_set_velocity(run->world, state.body,
                                      sets_velocity ? event->velocity : state.velocity,
                                      sets_spin ? event->angular_velocity : state.angular_velocity);
    }
    if (status == MP_OK && (event->actions & SCENE_ACTION_IMPULSE) != 0 &&
        state.type == MP_BODY_DYNAMIC) {
        status = mp_body_apply_impulse(run->world, state.body, event->impulse,
                                       point_of_action(run, event, &state), event->angular_impulse);
    }
    run_note(run, status, body, SCENE_NONE);
}

static void set_motors(Run *run, const SceneEvent *event) {
    for (int joint = event->joints.first; joint < event->joints.first + event->joints.count;
         joint++) {
        run->joints[joint].motor_setting = event;
        if (joint_is_present(run, joint)) {
            mp_joint handle = run->joints[joint].handle;
            run_note(run, mp_joint_set_motor_speed(run->world, handle, event->motor_speed),
                     SCENE_NONE, joint);
        }
    }
}

void run_set_gravity(Run *run, mp_vec2 gravity) {
    run->gravity = gravity;
    pushes_end_live_gravity(run);
    run_note(run, mp_world_set_gravity(run->world, gravity), SCENE_NONE, SCENE_NONE);
}

static void fire(Run *run, int index) {
    const SceneEvent *event = &run->scene->events[index];
    for (int i = 0; i < event->bodies.count; i++) {
        if (body_is_present(run, event->bodies.first + i)) {
            set_in_motion(run, event, event->bodies.first + i);
        }
    }
    if ((event->actions & SCENE_ACTION_MOTOR_SPEED) != 0) {
        set_motors(run, event);
    }
    if ((event->actions & SCENE_ACTION_GRAVITY) != 0) {
        run_set_gravity(run, event->gravity);
    }
    if ((event->actions & SCENE_ACTION_FORCE) != 0) {
        run->events->holding.items[run->events->holding.count++] = index;
    }
    if ((event->actions & SCENE_ACTION_REMOVE) != 0) {
        roster_remove(run, event->bodies, event->joints);
    }
}

static void push(Run *run, const SceneEvent *event) {
    for (int body = event->bodies.first; body < event->bodies.first + event->bodies.count; body++) {
        if (body_is_present(run, body) && run->cast.bodies[body].type == MP_BODY_DYNAMIC) {
            mp_body_state state = body_state(run, body);
            Vec2 point = point_of_action(run, event, &state);
            run_note(
                run,
                mp_body_apply_force(run->world, state.body, event->force, point, event->torque),
                body, SCENE_NONE);
        }
    }
}

static void hold_forces(Run *run) {
    IndexList *holding = &run->events->holding;
    int kept = 0;
    for (int i = 0; i < holding->count; i++) {
        const SceneEvent *event = &run->scene->events[holding->items[i]];
        if (run->tick < tick_of_time(event->until, run->cast.rate)) {
            push(run, event);
            holding->items[kept++] = holding->items[i];
        }
    }
    holding->count = kept;
}

static void arm(IndexList *armed, int event) {
    int place = armed->count++;
    for (; place > 0 && armed->items[place - 1] > event; place--) {
        armed->items[place] = armed->items[place - 1];
    }
    armed->items[place] = event;
}

static void choose_firing(Run *run, Events *events) {
    int kept = 0;
    events->firing.count = 0;
    for (int i = 0; i < events->armed.count; i++) {
        int event = events->armed.items[i];
        if (condition_holds(run, run->scene->events[event].when)) {
            events->firing.items[events->firing.count++] = event;
        } else {
            events->armed.items[kept++] = event;
        }
    }
    events->armed.count = kept;
}

bool events_before_step(Run *run) {
    Events *events = run->events;
    while (agenda_is_due(&events->waiting, run->tick)) {
        arm(&events->armed, agenda_take(&events->waiting).subject);
    }
    choose_firing(run, events);
    if (events->firing.count > 0) {
        double energy = ledger_before_act(run);
        for (int i = 0; i < events->firing.count; i++) {
            fire(run, events->firing.items[i]);
        }
        ledger_after_act(run, energy);
    }
    hold_forces(run);
    if (events->firing.count > 0 || events->holding.count > 0) {
        cadence_stir(run);
    }
    return run_is_well(run);
}

int64_t events_next_tick(const Run *run) {
    const Events *events = run->events;
    Agenda waiting = events->waiting;
    while (agenda_is_due(&waiting, run->tick)) {
        agenda_take(&waiting);
    }
    int64_t next = agenda_next_tick(&waiting);
    for (int i = 0; i < events->holding.count; i++) {
        int64_t until =
            tick_of_time(run->scene->events[events->holding.items[i]].until, run->cast.rate);
        next = until > run->tick ? earlier_tick(next, until) : next;
    }
    return next;
}

bool events_are_watching(const Run *run) {
    const Events *events = run->events;
    bool is_watching = events->armed.count > 0;
    for (int i = 0; i < events->holding.count; i++) {
        is_watching |= run->scene->events[events->holding.items[i]].has_local_point;
    }
    /* Those that are due are armed as the step begins. */
    for (Agenda waiting = events->waiting; agenda_is_due(&waiting, run->tick);) {
        is_watching |= run->scene->events[agenda_take(&waiting).subject].when != FORMULA_NONE;
    }
    return is_watching;
}

IndexList events_holding(const Run *run) {
    return run->events->holding;
}

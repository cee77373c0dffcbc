#include "courses.h"

#include "energy.h"
#include "live.h"

#include <base/elementary.h>

/* Gauss's two points, which integrate a cubic exactly. */
static const double GAUSS_SHARE = 0.21132486540518711775;

static bool changes(SceneLive live) {
    return live.formula != SCENE_NONE;
}

bool courses_start(Run *run) {
    const Description *scene = run->scene;
    for (int i = 0; i < scene->body_count; i++) {
        run->has_live_keys |= scene->bodies[i].course != NULL;
    }
    IndexList *masses = &run->changing_masses;
    masses->items =
        run_allocate(run, run->has_live_keys ? (size_t)scene->body_count : 0, sizeof(int));
    for (int i = 0; i < scene->body_count && run_is_well(run); i++) {
        if (scene->bodies[i].course && changes(scene->bodies[i].course->mass)) {
            masses->items[masses->count++] = i;
        }
    }
    return run_is_well(run);
}

static Vec2 vector_at(Run *run, const SceneLiveVector *live, double seconds) {
    double x = driving_value_at(run, live->x, seconds);
    return live_vector_of(live, x, driving_value_at(run, live->y, seconds));
}

static void follow_position(Run *run, const SceneLiveVector *live, Vec2 offset, double seconds,
                            mp_body_state *body) {
    Dual x = driving_course(run, live->x, seconds);
    Dual y = driving_course(run, live->y, seconds);
    Vec2 place = live_vector_of(live, x.value, y.value);
    body->position = vec_add(place, offset);
    body->velocity = live->is_polar ? vec_advance(live_vector_of(live, x.slope, y.value),
                                                  vec_left(place), y.slope * RADIANS_PER_DEGREE)
                                    : (Vec2){x.slope, y.slope};
}

static void move(void *context, double from, double to, mp_body_state *body) {
    Run *run = context;
    const SceneCourse *course = run->scene->bodies[body->tag - 1].course;
    double span = to - from;
    const double times[] = {from + span * GAUSS_SHARE, to - span * GAUSS_SHARE};
    to = min_of(to, time_of_tick(run, run->step_end)); /* which rounding may pass */
    if (live_vector_changes(&course->position)) {
        /* A layout moves each copy from where the formula starts. */
        Vec2 first =
            live_vector_of(&course->position, course->position.x.number, course->position.y.number);
        follow_position(run, &course->position,
                        vec_sub(run->scene->bodies[body->tag - 1].position, first), to, body);
    } else if (live_vector_changes(&course->velocity)) {
        for (int i = 0; i < 2; i++) {
            body->position =
                vec_advance(body->position, vector_at(run, &course->velocity, times[i]), span / 2);
        }
        body->velocity = vector_at(run, &course->velocity, to);
    } else {
        body->position = vec_advance(body->position, body->velocity, span);
    }
    if (changes(course->angle)) {
        Dual angle = driving_course(run, course->angle, to);
        body->angle = angle.value;
        body->angular_velocity = angle.slope;
    } else if (changes(course->angular_velocity)) {
        for (int i = 0; i < 2; i++) {
            body->angle += driving_value_at(run, course->angular_velocity, times[i]) * span / 2;
        }
        body->angular_velocity = driving_value_at(run, course->angular_velocity, to);
    } else {
        body->angle += body->angular_velocity * span;
    }
}

static void set_mass(Run *run, int body, double seconds) {
    SceneLive live = run->scene->bodies[body].course->mass;
    double mass = driving_value_at(run, live, seconds);
    if (run_is_well(run) && mp_body_set_mass(run->world, run->bodies[body].handle, mass) != MP_OK) {
        run->failure = (RunFailure){MP_ERROR_ARGUMENT, seconds, body, SCENE_NONE, live.formula};
    }
}

void courses_admit(Run *run, int body) {
    const SceneBody *written = &run->scene->bodies[body];
    double now = run_time(run);
    if (written->course != NULL && written->type == MP_BODY_DYNAMIC) {
        set_mass(run, body, now);
    } else if (written->course != NULL) {
        mp_body_state state = body_state(run, body);
        move(run, now, now, &state);
        mp_body_set_pose(run->world, state.body, state.position, state.angle);
        mp_body_set_velocity(run->world, state.body, state.velocity, state.angular_velocity);
        run_note(run, mp_body_set_motion_callback(run->world, state.body, move, run), body,
                 SCENE_NONE);
    }
}

void courses_set_masses(Run *run, double seconds) {
    if (run->changing_masses.count == 0) {
        return;
    }
    double energy = ledger_before_act(run);
    for (int i = 0; i < run->changing_masses.count; i++) {
        if (body_is_present(run, run->changing_masses.items[i])) {
            set_mass(run, run->changing_masses.items[i], seconds);
        }
    }
    ledger_after_act(run, energy);
}

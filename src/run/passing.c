#include "passing.h"

#include "bodies/bodies.h"
#include "gap.h"

#include <base/trig.h>

/* Gaps, as shares of the thinner shape's width. A chain's links touch, but for rounding. */
static const double CLEAR_GAP = 1e-3;
static const double DEEP_GAP = -0.25;

/* The work of comparing a pair is the product of their counts of points. Pairs take turns, so that
 * the cost is bounded in any scene. */
enum { LOOKS_A_SECOND = 120, LEAST_WORK = 4, WORK_A_LOOK = 32 * LEAST_WORK, MOST_WORK = 1000000 };

typedef struct WatchedPair {
    int joint;
    double work;  /* 0 until the first look, which finds whether they started clear */
    double reach; /* their centres are nearer than this while they overlap */
} WatchedPair;

struct PassingWatch {
    WatchedPair *pairs;
    int count, turn;
    int64_t next_look;
    double work_due; /* below zero after a pair that took more than a look's worth */
    bool *warned;    /* for each section */
};

static BodyPose pose_of(const Run *run, int body, bool as_written) {
    if (as_written) {
        return (BodyPose){run->bodies[body].written_center,
                          rotation_from_angle(run->scene->bodies[body].angle)};
    }
    mp_body_state state = body_state(run, body);
    return (BodyPose){state.position, rotation_from_angle(state.angle)};
}

static double gap_of_bodies(const Run *run, const SceneJoint *joint, bool as_written) {
    const CastBody *cast = run->cast.bodies;
    const BodyPose poses[] = {pose_of(run, joint->body_a, as_written),
                              pose_of(run, joint->body_b, as_written)};
    return gap_between(&cast[joint->body_a], &cast[joint->body_b], poses);
}

/* Adds how far a body extends from its centre of mass, and gives its count of points. */
static double survey(const CastBody *body, double *reach) {
    double count = 0;
    double farthest = 0;
    for (const CastShape *shape = body->shapes; shape < body->shapes + body->shape_count; shape++) {
        count += shape->point_count;
        Polyarc core = shape_polyarc(shape);
        farthest = max_of(farthest, polyarc_reach(&core) + shape->radius);
    }
    *reach += farthest;
    return count;
}

/* Whether it is this joint that keeps two bodies in the picture from colliding, unasked. */
static bool is_worth_watching(const Description *scene, const SceneJoint *joint) {
    if (joint->body_a == SCENE_NONE || joint->says_whether_to_collide) {
        return false;
    }
    const SceneBody *a = &scene->bodies[joint->body_a];
    const SceneBody *b = &scene->bodies[joint->body_b];
    return (a->layers & b->collides_with) && (b->layers & a->collides_with) && a->looks.visible &&
           b->looks.visible;
}

bool passing_start(Run *run) {
    const Description *scene = run->scene;
    int count = run->options.warn != NULL ? scene->joint_count : 0;
    PassingWatch watch = {.pairs = run_allocate(run, (size_t)count, sizeof(WatchedPair)),
                          .warned = run_allocate(run, (size_t)scene->group_count, sizeof(bool))};
    run->passing = run_allocate(run, 1, sizeof watch);
    if (!run_is_well(run)) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        if (is_worth_watching(scene, &scene->joints[i])) {
            watch.pairs[watch.count++].joint = i;
        }
    }
    *run->passing = watch;
    return true;
}

static bool started_clear(Run *run, WatchedPair *pair) {
    const SceneJoint *joint = &run->scene->joints[pair->joint];
    pair->work = survey(&run->cast.bodies[joint->body_a], &pair->reach);
    pair->work *= survey(&run->cast.bodies[joint->body_b], &pair->reach);
    run->passing->work_due -= min_of(pair->work, MOST_WORK);
    return pair->work <= MOST_WORK && gap_of_bodies(run, joint, true) >= CLEAR_GAP;
}

static bool is_deep(Run *run, const WatchedPair *pair) {
    const SceneJoint *joint = &run->scene->joints[pair->joint];
    if (!joint_is_present(run, pair->joint)) {
        return false;
    }
    Vec2 apart =
        vec_sub(body_state(run, joint->body_b).position, body_state(run, joint->body_a).position);
    if (vec_length(apart) >= pair->reach) {
        return false;
    }
    run->passing->work_due -= pair->work;
    return gap_of_bodies(run, joint, false) < DEEP_GAP && !joint_state(run, pair->joint).broken;
}

/* Whether the pair needs another look later. */
static bool look_at(Run *run, WatchedPair *pair) {
    const SceneJoint *joint = &run->scene->joints[pair->joint];
    bool *warned = &run->passing->warned[joint->group];
    if (*warned || (pair->work == 0 && !started_clear(run, pair))) {
        return false;
    }
    if (is_deep(run, pair)) {
        *warned = true;
        RunWarning warning = {RUN_PASSES_THROUGH, joint->body_a, joint->body_b, run_time(run),
                              .joint = pair->joint};
        run->options.warn(run->options.warn_context, &warning);
    }
    return true;
}

void passing_after_step(Run *run) {
    PassingWatch *watch = run->passing;
    if (watch->count == 0 || run->tick < watch->next_look) {
        return;
    }
    watch->next_look = run->tick + ticks_between_looks(run, LOOKS_A_SECOND);
    watch->work_due = min_of(watch->work_due, 0) + WORK_A_LOOK;
    for (int left = watch->count; left > 0 && watch->work_due > 0; left--) {
        watch->turn %= watch->count;
        watch->work_due -= LEAST_WORK;
        if (look_at(run, &watch->pairs[watch->turn])) {
            watch->turn++;
        } else {
            watch->pairs[watch->turn] = watch->pairs[--watch->count];
        }
    }
}

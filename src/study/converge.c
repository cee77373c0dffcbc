/* Runs a scene at several steps side by side, so that no frame need be kept. */
#include "doubt.h"
#include "runs.h"

/* The usual run is taken to be this much farther from the truth than from the finest. */
static const double MARGIN = 1.25;

typedef struct Rung {
    Pins pins;
    Scene *loaded;
    const Description *scene;
    Run *run;
} Rung;

typedef struct Ladder {
    const Question *question;
    const SceneSolve *solves;
    Rung rungs[CONVERGE_MOST_RUNS];
    double *reaches; /* from each body's centre to its farthest point */
    Extent extent;
    Convergence result;
} Ladder;

static bool is_well(Ladder *ladder, const Rung *rung) {
    mp_status status = rung->run != NULL ? run_failure(rung->run)->status : MP_ERROR_MEMORY;
    ladder->result.is_out_of_memory |= status == MP_ERROR_MEMORY;
    return status == MP_OK;
}

static bool start_rung(Ladder *ladder, int finer) {
    Rung *rung = &ladder->rungs[finer];
    if (finer > 0) {
        Question question = *ladder->question;
        question.finer = finer;
        question.progress = NULL;
        Solution solution = study_solve(&question, ladder->solves);
        ladder->result.is_out_of_memory |= solution.outcome == SOLVE_NO_MEMORY;
        rung->pins = solution.pins;
        if (solution.outcome != SOLVE_FOUND) {
            return false;
        }
    }
    rung->loaded = study_load(ladder->question->input, &rung->pins);
    rung->scene = rung->loaded != NULL ? scene_description(rung->loaded) : NULL;
    if (rung->scene != NULL) {
        rung->run = run_create(rung->scene, &(RunOptions){.expectations = true, .finer = finer});
    }
    return is_well(ladder, rung);
}

static bool finish_rung(Ladder *ladder, const Rung *rung) {
    run_advance_to_frame(rung->run, rung->scene->frames);
    return is_well(ladder, rung);
}

static double reach_of(const CastBody *body) {
    double reach = 0;
    for (const CastShape *shape = body->shapes; shape < body->shapes + body->shape_count; shape++) {
        for (int i = 0; i < shape->point_count; i++) {
            reach = max_of(reach, vec_length(shape->points[i]) + shape->radius);
        }
    }
    return reach;
}

/* The most that any point of a body is from its place in the other frame. */
static double apart(const Ladder *ladder, const Frame *a, const Frame *b, int body) {
    const FrameBody *one = &a->bodies[body];
    const FrameBody *other = &b->bodies[body];
    return one->present && other->present
               ? vec_length(vec_sub(one->position, other->position)) +
                     ladder->reaches[body] * fabs(one->angle - other->angle)
               : 0;
}

static void look_at_frames(Ladder *ladder, const Frame *const *frames, double pixel) {
    const Frame *const *finest = &frames[CONVERGE_USUAL_RUNS - 1];
    Convergence *result = &ladder->result;
    for (int i = 0; i < frames[0]->present_count; i++) {
        int body = frames[0]->present[i];
        const FrameBody *seen = &frames[0]->bodies[body];
        ladder->extent.length =
            max_of(ladder->extent.length, vec_length(seen->position) + ladder->reaches[body]);
        ladder->extent.speed = max_of(ladder->extent.speed, vec_length(seen->velocity));
        double error = MARGIN * apart(ladder, frames[0], finest[0], body) +
                       apart(ladder, finest[-1], finest[0], body);
        if (error > pixel && result->first_astray == SCENE_NONE) {
            result->first_astray = body;
        }
    }
    if (result->first_astray == SCENE_NONE) {
        result->right_until = frames[0]->time;
    }
}

/* Returns how many of the usual runs got through. */
static int play_side_by_side(Ladder *ladder, double pixel) {
    const Description *scene = ladder->rungs[0].scene;
    for (int frame = 0; frame <= scene->frames; frame++) {
        const Frame *frames[CONVERGE_USUAL_RUNS];
        for (int i = 0; i < CONVERGE_USUAL_RUNS; i++) {
            const Rung *rung = &ladder->rungs[i];
            frames[i] = run_frame(rung->run, frame);
            if (!is_well(ladder, rung) || rung->scene->body_count != scene->body_count) {
                return i;
            }
        }
        look_at_frames(ladder, frames, pixel);
        if (ladder->question->progress != NULL) {
            ladder->question->progress((frame + 1.0) / (scene->frames + 1.0));
        }
    }
    int count = 0;
    while (count < CONVERGE_USUAL_RUNS && finish_rung(ladder, &ladder->rungs[count])) {
        count++;
    }
    return count;
}

/* Over a span of time each run finds its worst or best at another moment. So where the bound moves,
 * what is compared is the way from that bound. */
static double expected_value(const Ladder *ladder, const Rung *rung, int expectation) {
    const SceneExpectation *written = &rung->scene->expectations[expectation];
    RunVerdict verdict = run_verdict(rung->run, expectation);
    RunVerdict usual = run_verdict(ladder->rungs[0].run, expectation);
    double moved = written->watch.moment < SCENE_ALWAYS ? 0
                   : written->has_equals                ? verdict.equals - usual.equals
                   : written->min.formula != SCENE_NONE ? verdict.min - usual.min
                                                        : verdict.max - usual.max;
    return verdict.measured ? verdict.value - moved : NAN;
}

static Estimate estimate_one(const Ladder *ladder, int index) {
    const Description *scene = ladder->rungs[0].scene;
    int measure = index - scene->study.solve_count;
    int expectation = measure - scene->measure_count;
    double values[CONVERGE_MOST_RUNS] = {0};
    for (int i = 0; i < ladder->result.runs; i++) {
        const Rung *rung = &ladder->rungs[i];
        if (measure < 0) {
            values[i] = rung->pins.items[ladder->question->swept.count + index].value;
        } else if (expectation < 0) {
            run_measure(rung->run, measure, &values[i]);
        } else {
            values[i] = expected_value(ladder, rung, expectation);
        }
    }
    Extent extent = ladder->extent;
    extent.step = run_usual_step(ladder->rungs[ladder->result.runs - 1].run);
    Doubt doubt = {0};
    if (measure >= 0) {
        doubt = doubt_of(scene, extent,
                         expectation < 0 ? &scene->measures[measure].watch
                                         : &scene->expectations[expectation].watch);
    }
    return estimate_error(values, ladder->result.runs, doubt);
}

/* Returns whether every value has its error. */
static bool estimate_all(Ladder *ladder, int count) {
    bool are_all_known = true;
    for (int i = 0; i < count; i++) {
        Estimate estimate = ladder->result.estimates[i] = estimate_one(ladder, i);
        are_all_known &= !estimate.has_any_value || !isnan(estimate.error);
    }
    return are_all_known;
}

static void climb(Arena *arena, Ladder *ladder, double pixel) {
    Convergence *result = &ladder->result;
    const Description *scene = ladder->rungs[0].scene;
    const Cast *cast = run_cast(ladder->rungs[0].run);
    int count = scene->study.solve_count + scene->measure_count + scene->expectation_count;
    result->estimates = ARENA_NEW(arena, Estimate, count);
    ladder->reaches = ARENA_NEW(arena, double, cast->body_count);
    if (arena->exhausted) {
        result->is_out_of_memory = true;
        return;
    }
    for (int i = 0; i < cast->body_count; i++) {
        ladder->reaches[i] = reach_of(&cast->bodies[i]);
        ladder->extent.mass = max_of(ladder->extent.mass, cast->bodies[i].mass);
    }
    result->runs = play_side_by_side(ladder, pixel);
    while (result->runs >= CONVERGE_USUAL_RUNS && !estimate_all(ladder, count) &&
           result->runs < CONVERGE_MOST_RUNS && start_rung(ladder, result->runs) &&
           finish_rung(ladder, &ladder->rungs[result->runs])) {
        result->runs++;
    }
}

Convergence study_converge(Arena *arena, const Question *question, const SceneSolve *solves,
                           const Pins *solved, double pixel) {
    Ladder ladder = {question, solves, {{.pins = *solved}}, .result.first_astray = SCENE_NONE};
    while (ladder.result.runs < CONVERGE_USUAL_RUNS && start_rung(&ladder, ladder.result.runs)) {
        ladder.result.runs++;
    }
    if (ladder.result.runs == CONVERGE_USUAL_RUNS) {
        climb(arena, &ladder, pixel);
    }
    for (int i = 0; i < CONVERGE_MOST_RUNS; i++) {
        run_free(ladder.rungs[i].run);
        scene_free(ladder.rungs[i].loaded);
    }
    return ladder.result;
}

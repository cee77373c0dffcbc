/* Runs a described scene: builds its world, lets bodies come and go, fires events, judges
 * expectations and makes frames. It reads and prints nothing.
 *
 * A run only goes forward, and may go on past the scene's last frame. What is asked of it never
 * changes the motion. After a failure, every call that would advance returns false. */
#ifndef MOONPHYS_RUN_RUN_H
#define MOONPHYS_RUN_RUN_H

#include <run/frames.h>
#include <scene/description.h>

typedef struct Run Run;

typedef enum RunWarningKind {
    RUN_STARTS_INSIDE,
    RUN_STAYS_INSIDE,
    RUN_PASSES_THROUGH,
    RUN_CROWDED /* of no body, and given once */
} RunWarningKind;

/* `body` overlaps `other` by more than a quarter of its size. Given once for each section. */
typedef struct RunWarning {
    RunWarningKind kind;
    int body, other;
    double time;
    double depth;
    int joint;      /* of RUN_PASSES_THROUGH: the one that keeps the two from colliding */
    uint64_t pairs; /* of RUN_CROWDED */
} RunWarning;

typedef void RunWarningHandler(void *context, const RunWarning *warning);

/* Two of the scene's bodies meet or part. These come in order of time. */
typedef struct RunContact {
    double time;
    bool begins;
    int a, b;              /* the earlier in the scene, and the later */
    mp_vec2 point, normal; /* from A toward B */
    double speed;          /* along the normal, at which they close or part */
    double impulse;        /* the size of the blow as they meet; 0 as they part */
} RunContact;

typedef void RunContactHandler(void *context, const RunContact *contact);

/* All zeros asks for the motion alone. */
typedef struct RunOptions {
    bool figures;            /* whether frames carry accelerations, forces and plots' samples */
    bool expectations;       /* whether to judge them */
    SceneRange columns;      /* quantities to sample in each frame */
    RunWarningHandler *warn; /* may be NULL */
    void *warn_context;
    bool is_live; /* whether the caller may act on the world at any tick */
    int finer;    /* how many times to halve every step; this alone does change the motion */
    RunContactHandler *contact; /* may be NULL */
    void *contact_context;
} RunOptions;

typedef struct RunFailure {
    mp_status status; /* MP_OK while all is well */
    double time;
    int body, joint; /* the one at fault, or SCENE_NONE */
    int formula; /* the quantity that had no finite value, though it drives the run; or SCENE_NONE
                  */
} RunFailure;

/* How an expectation has fared so far. */
typedef struct RunVerdict {
    bool met;
    bool measured; /* false if its moment has not come, or its subject was absent */
    double value;  /* for `always` the worst, for `ever` the first that met it or the nearest */
    double time;   /* of that value */
    bool has_come; /* whether its moment has */
    double min, max, equals, tolerance; /* as they stood then; the last two if it has them */
} RunVerdict;

/* Sets the scene up as written. The description must outlive the run. NULL only when memory ran
 * out; any other failure is in run_failure, and leaves no cast or world. */
Run *run_create(const Description *scene, const RunOptions *options);

/* NULL is allowed. */
void run_free(Run *run);

const RunFailure *run_failure(const Run *run);
const Cast *run_cast(const Run *run);

/* One step, of one tick or more. */
bool run_step(Run *run);

/* Lets one more tick pass, and steps when the world falls behind. */
bool run_tick(Run *run);

/* Takes a step, unless that would leave the moment too near to be shown. */
bool run_step_short_of(Run *run, double seconds);

/* Each steps to the first step at or after that moment, and makes no frame. */
bool run_advance_to_frame(Run *run, int frame);
bool run_advance_to_time(Run *run, double seconds);

/* Each steps as far as it must, and shows that moment, which must not lie before the last one
 * asked for. NULL on failure. A frame at a time bears the index of the nearest whole frame. */
const Frame *run_frame(Run *run, int frame);
const Frame *run_frame_at_time(Run *run, double seconds);

double run_time(const Run *run);

/* In seconds: the step while something is watched for. */
double run_usual_step(const Run *run);

/* Over the scene's bodies that are present, in the order written. */
uint64_t run_hash(Run *run);

/* Whether a measure is settled: it has been taken, or never will be and is NaN. */
bool run_measure(const Run *run, int measure, double *value);

RunVerdict run_verdict(const Run *run, int expectation);

/* The caller may push bodies and add its own, which the run ignores while their tag is 0. The tag
 * of one of the scene's bodies is its index + 1. */
mp_world *run_world(Run *run);

/* Does what an event's `gravity` does. */
void run_set_gravity(Run *run, mp_vec2 gravity);

/* All zeros while it is absent. */
mp_body run_body_handle(const Run *run, int body);
mp_joint run_joint_handle(const Run *run, int joint);

#endif

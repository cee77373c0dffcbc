/* What the parts of a run share: the world, who is in it, the time, and the first failure. */
#ifndef MOONPHYS_RUN_STATE_H
#define MOONPHYS_RUN_STATE_H

#include "agenda.h"
#include "clock.h"

#include <base/arena.h>
#include <base/vector.h>
#include <run/run.h>

typedef enum Presence { WAITING, PRESENT, GONE } Presence;

typedef struct LiveBody {
    Presence presence;
    mp_body handle;
    int64_t arrival; /* the tick at which it appeared */
    Vec2 written_center;
    /* If it is watched: its motion before the last step, its mean acceleration over that and the
     * one that is reported, and its path so far. */
    Vec2 earlier_velocity, mean_acceleration, acceleration;
    double earlier_spin, mean_angular_acceleration, angular_acceleration;
    double distance;
} LiveBody;

/* The last value of a formula that drives a joint, and how fast it came there. */
typedef struct Trend {
    double value, slope, time;
    bool has_begun;
} Trend;

typedef struct LiveJoint {
    Presence presence; /* its own: it is also gone when either body is */
    mp_joint handle;
    int64_t arrival;
    bool broke;                      /* as last seen, for when it is gone */
    const SceneEvent *motor_setting; /* the last to set its motor, for when it starts later */
    double earlier_angle, turns; /* if it is watched: the whole turns that its angle leaves out */
    int next_driven; /* the first from this one on that `joints_drive` looks at, or the count */
    Trend trend, motor_trend; /* the first is of its length or rest */
} LiveJoint;

typedef struct IndexList {
    int *items;
    int count;
} IndexList;

typedef struct Events Events;
typedef struct Expectation Expectation;
typedef struct Measure Measure;
typedef struct Attractor Attractor;
typedef struct OverlapWatch OverlapWatch;
typedef struct PassingWatch PassingWatch;
typedef struct Filming Filming;
typedef struct Pushes Pushes;
typedef struct Meetings Meetings;
typedef struct Pairings Pairings;
typedef struct Memo Memo;
typedef struct Subject Subject;

struct Run {
    const Description *scene;
    RunOptions options;
    RunFailure failure;
    Cast cast;
    mp_world *world;
    Vec2 gravity;
    bool gravity_is_live;
    bool step_was_long; /* the last, so that its forces are those at its end, and not means */
    double time_scale, fineness; /* as in the engine */
    int64_t tick;
    int64_t step_end;    /* the tick that the coming step is to reach, if all moves smoothly */
    int64_t short_end;   /* and if not */
    double step_seconds; /* of the last step */
    int64_t quiet_since; /* the last tick at which something happened */
    uint64_t impacts;    /* the engine's count by then */
    int64_t usual_ticks; /* in the shortest step that nothing timed cuts short */
    int64_t ticks_asked; /* by run_tick */

    LiveBody *bodies;
    LiveJoint *joints;
    Agenda comings_and_goings;
    IndexList arrivals; /* every body that has appeared, in that order */
    IndexList present;  /* read it through roster_present */
    bool present_is_stale;
    IndexList asked_if_broken; /* joints */
    int64_t last_arrival;      /* of a body or a joint */

    IndexList watched, watched_joints; /* whose history is wanted */
    int *first_joint, *joints_by_body; /* a body's are from its `first_joint` to the next body's */
    IndexList springs;                 /* joints that can store energy */
    Attractor *attractors;

    double own_work; /* of the run's acts between steps, less what potentials did in them */
    bool keeps_ledger;
    bool has_live_keys;
    bool warned_of_crowd;
    IndexList changing_masses;

    uint64_t version;     /* of the world */
    Memo *memos;          /* one for each quantity */
    const Subject *self;  /* while a force is being worked out: its body, as foreseen */
    double foreseen_time; /* and the time of that */

    Pushes *pushes;
    Meetings *meetings;
    Pairings *pairings;
    Events *events;
    Expectation *expectations;
    Measure *measures;
    double *before_move, *after_move, *in_sums; /* a value for each quantity */
    OverlapWatch *overlaps;
    PassingWatch *passing;
    Filming *filming;

    mp_contact *contacts;
    size_t contact_capacity;
    Arena arena;
};

static inline bool run_is_well(const Run *run) {
    return run->failure.status == MP_OK;
}

/* Keeps the first failure, and returns whether all is still well. */
bool run_note(Run *run, mp_status status, int body, int joint);

/* Zeroed memory from the run's arena. NULL is noted as a failure. */
void *run_allocate(Run *run, size_t count, size_t size);

Instant frame_instant(const Run *run, int frame);

static inline double time_of_tick(const Run *run, int64_t tick) {
    return tick > 0 ? (double)tick / run->cast.rate : 0;
}

/* The share of the last step by which its forces and accelerations lie in the past. */
static inline double forces_lag(const Run *run) {
    return run->step_was_long ? 0 : 0.5;
}

/* For whoever changes the world, so that no quantity is remembered past that. */
static inline void world_has_changed(Run *run) {
    run->version++;
}

static inline bool body_is_present(const Run *run, int body) {
    return run->bodies[body].presence == PRESENT;
}

bool joint_is_present(const Run *run, int joint);

/* Fills in `first_joint` and `joints_by_body`. */
bool index_joints(Run *run);

/* Of what is present. */
mp_body_state body_state(const Run *run, int body);
mp_joint_state joint_state(const Run *run, int joint);

/* Fills `run->contacts` with those of a body that is present, and returns how many there are. */
size_t gather_contacts(Run *run, int body);

/* The scene's body that a gathered contact is with, or SCENE_NONE for one of the caller's own. */
int contact_partner(const Run *run, const mp_contact *contact);

#endif

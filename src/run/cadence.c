#include "cadence.h"

#include "events.h"
#include "roster.h"

/* A step may last this share of the time for which nothing has happened, which is then how well the
 * next thing is timed. */
static const double QUIET_SHARE = 1.0 / 16384;

/* With `plays_in` it may last this share of the run in any case. */
static const double STRETCHED_SHARE = 1.0 / 32768;

static int64_t ticks_of_step(const Run *run, double longest) {
    double seconds = 0;
    mp_world_suggest_step(run->world, longest, &seconds);
    return (int64_t)(seconds * run->cast.rate + 0.5);
}

/* The time in which no body moves by more than a thousandth of its size. */
static double time_barely_moving(Run *run) {
    IndexList present = roster_present(run);
    double quickest = 0;
    for (int i = 0; i < present.count; i++) {
        mp_body_state state = body_state(run, present.items[i]);
        double size = state.mass > 0 ? sqrt(state.inertia / state.mass) : DBL_MIN;
        quickest =
            max_of(quickest, vec_length(state.velocity) / size + fabs(state.angular_velocity));
    }
    return 1e-3 / quickest;
}

/* A condition, or a force that turns with its body, is not looked at less often for a crowd. */
static int64_t ticks_while_watching(Run *run, double longest) {
    if (longest * run->cast.rate < 2 * (double)run->usual_ticks) {
        return run->usual_ticks;
    }
    longest = min_of(longest, time_barely_moving(run));
    int64_t ticks = ticks_of_step(run, longest);
    return (double)ticks <= longest * run->cast.rate ? ticks : run->usual_ticks;
}

static bool may_lengthen(const Run *run) {
    return !run->options.is_live && !run->has_live_keys;
}

static int64_t plan_end(Run *run) {
    if (run->scene->world.rate > 0) {
        return run->tick + 1;
    }
    double quiet = may_lengthen(run) ? time_of_tick(run, run->tick - run->quiet_since) : 0;
    double longest = max_of(quiet * QUIET_SHARE, run->scene->stretched_duration * STRETCHED_SHARE) /
                     run->fineness;
    int64_t ticks =
        events_are_watching(run) ? ticks_while_watching(run, longest) : ticks_of_step(run, longest);
    if (ticks == 1) {
        return run->tick + 1;
    }
    /* Steps keep to multiples of their length, so frames at the usual rates fall on them. */
    int64_t end = earlier_tick(run->tick - run->tick % ticks + ticks, events_next_tick(run));
    return roster_next_tick(run, end, ticks_of_step(run, 0));
}

/* A long step keeps to multiples of its length too, and waits a little after anything happens. */
static int64_t plan_long_end(Run *run) {
    enum { MOST_USUAL_STEPS = 8 };
    int64_t ticks = MOST_USUAL_STEPS * run->usual_ticks;
    int64_t end = run->tick + earlier_tick(run->tick & -run->tick, ticks);
    if (run->scene->world.rate > 0 || run->tick % (2 * run->usual_ticks) != 0 ||
        !may_lengthen(run) || run->tick - run->quiet_since < ticks || end <= run->short_end ||
        events_are_watching(run)) {
        return run->short_end;
    }
    return roster_next_tick(run, earlier_tick(end, events_next_tick(run)), ticks_of_step(run, 0));
}

void cadence_plan(Run *run) {
    mp_effort effort;
    if (run->scene->world.rate == 0 &&
        mp_world_get_effort(run->world, &effort, sizeof effort) == MP_OK &&
        effort.impacts != run->impacts) {
        run->impacts = effort.impacts;
        run->quiet_since = run->tick;
    }
    run->short_end = plan_end(run);
    run->step_end = plan_long_end(run);
}

void cadence_stir(Run *run) {
    run->quiet_since = run->tick;
    run->short_end = earlier_tick(run->short_end, plan_end(run));
    run->step_end = run->short_end;
}

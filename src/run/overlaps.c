#include "overlaps.h"

#include "bodies/bodies.h"
#include "roster.h"

/* Of the smaller body's thickness. */
static const double DEEP_FRACTION = 0.25;

enum {
    SURVEYS_A_SECOND = 2,
    MOST_SURVEYED = 128 /* so that a survey costs the same in any scene */
};

struct OverlapWatch {
    bool *warned; /* for each section */
    int arrivals_seen;
    int64_t next_survey;
    int survey_count;
    RunWarning suspects[MOST_SURVEYED];
    int suspect_count;
};

bool overlaps_start(Run *run) {
    run->overlaps = run_allocate(run, 1, sizeof(OverlapWatch));
    if (run->overlaps != NULL) {
        run->overlaps->warned = run_allocate(run, (size_t)run->scene->group_count, sizeof(bool));
    }
    return run_is_well(run);
}

/* What cannot be pushed out sets no scale: a floor may be thin. */
static double thickness(const CastBody *body) {
    return body->type == MP_BODY_DYNAMIC ? body_thickness(body) : DBL_MAX;
}

static bool may_warn(const Run *run, int body) {
    return body_is_present(run, body) && run->cast.bodies[body].type == MP_BODY_DYNAMIC &&
           !run->overlaps->warned[run->scene->bodies[body].group];
}

/* The deepest overlap of a body, if it is deep; otherwise `other` is SCENE_NONE. */
static RunWarning find_overlap(Run *run, RunWarningKind kind, int body) {
    RunWarning found = {kind, body, SCENE_NONE, run_time(run), .joint = SCENE_NONE};
    size_t count = may_warn(run, body) ? gather_contacts(run, body) : 0;
    for (size_t i = 0; i < count; i++) {
        if (-run->contacts[i].gap > found.depth) {
            found.depth = -run->contacts[i].gap;
            found.other = contact_partner(run, &run->contacts[i]);
        }
    }
    if (found.other == SCENE_NONE) {
        return found;
    }
    const CastBody *cast = run->cast.bodies;
    if (found.depth <=
        DEEP_FRACTION * min_of(thickness(&cast[body]), thickness(&cast[found.other]))) {
        found.other = SCENE_NONE;
    }
    return found;
}

/* One overlap is told of once, not once from each side. */
static void warn(Run *run, const RunWarning *warning) {
    run->overlaps->warned[run->scene->bodies[warning->body].group] = true;
    run->overlaps->warned[run->scene->bodies[warning->other].group] = true;
    run->options.warn(run->options.warn_context, warning);
}

static void look_at_newcomers(Run *run, OverlapWatch *watch) {
    for (; watch->arrivals_seen < run->arrivals.count; watch->arrivals_seen++) {
        int body = run->arrivals.items[watch->arrivals_seen];
        RunWarning found = find_overlap(run, RUN_STARTS_INSIDE, body);
        if (found.other != SCENE_NONE) {
            found.time = (double)run->bodies[body].arrival / run->cast.rate;
            warn(run, &found);
        }
    }
}

static void look_again_at_suspects(Run *run, OverlapWatch *watch) {
    for (int i = 0; i < watch->suspect_count; i++) {
        RunWarning found = find_overlap(run, RUN_STAYS_INSIDE, watch->suspects[i].body);
        if (found.other == watch->suspects[i].other) {
            warn(run, &found);
        }
    }
    watch->suspect_count = 0;
}

static void survey(Run *run, OverlapWatch *watch) {
    IndexList present = roster_present(run);
    int stride = present.count / MOST_SURVEYED + 1;
    for (int i = watch->survey_count++ % stride; i < present.count; i += stride) {
        RunWarning found = find_overlap(run, RUN_STAYS_INSIDE, present.items[i]);
        if (found.other != SCENE_NONE) {
            watch->suspects[watch->suspect_count++] = found;
        }
    }
}

void overlaps_after_step(Run *run) {
    OverlapWatch *watch = run->overlaps;
    look_at_newcomers(run, watch);
    if (run->tick >= watch->next_survey) {
        watch->next_survey = run->tick + ticks_between_looks(run, SURVEYS_A_SECOND);
        look_again_at_suspects(run, watch);
        survey(run, watch);
    }
}

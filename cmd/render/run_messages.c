#include "run_messages.h"

#include <inttypes.h>

enum { FINER_RATE_FACTOR = 4 };

static Place place_of_body(const Description *scene, int body) {
    return (Place){scene->file_name, scene->groups[scene->bodies[body].group].line};
}

Status complain_of_run(const Description *scene, const RunFailure *failure) {
    if (failure->formula != SCENE_NONE) {
        const SceneQuantity *formula = &scene->quantities[failure->formula];
        if (failure->status == MP_ERROR_ARGUMENT && failure->body != SCENE_NONE) {
            return complain(STATUS_FAILED, (Place){scene->file_name, formula->line},
                            "at %g s the mass of %s runs out; keep it above 0, as in "
                            "{max(..., 0.01)}, or end the run sooner",
                            failure->time, scene->bodies[failure->body].name);
        }
        return complain(
            STATUS_FAILED, (Place){scene->file_name, formula->line},
            "at %g s %s has no finite value or slope, so the run cannot go on; look for "
            "a division by 0, a root of 0 or less, a motion that runs away, or something "
            "in it that is absent, or a measure that is not yet taken and not 'running'",
            failure->time, formula->text);
    }
    Place place = {scene->file_name, 0};
    const char *name = "the world";
    if (failure->body != SCENE_NONE) {
        place = place_of_body(scene, failure->body);
        name = scene->bodies[failure->body].name;
    } else if (failure->joint != SCENE_NONE) {
        place.line = scene->groups[scene->joints[failure->joint].group].line;
        name = scene->joints[failure->joint].name;
    }
    if (failure->status == MP_ERROR_ARGUMENT && failure->joint != SCENE_NONE &&
        scene->joints[failure->joint].live_length.formula != SCENE_NONE) {
        return complain(STATUS_FAILED, place,
                        "at %g s the length of %s runs out; keep it above 0, as in "
                        "{max(..., 0.01)}, or end the run sooner",
                        failure->time, name);
    }
    switch (failure->status) {
    case MP_ERROR_NOT_FINITE:
        return complain(STATUS_FAILED, place,
                        "at %g s the motion of %s is no longer finite; look for a huge speed, "
                        "force or stiffness, or a tiny mass",
                        failure->time, name);
    case MP_ERROR_LIMIT:
        return complain(STATUS_FAILED, place,
                        "at %g s the number of touching pairs is past the limit; spread the bodies "
                        "out, or set `collides_with = none`",
                        failure->time);
    case MP_ERROR_MEMORY:
        return complain(STATUS_FAILED, place, "out of memory at %g s", failure->time);
    default:
        return complain(failure->time == 0 ? STATUS_BAD_INPUT : STATUS_FAILED, place,
                        "at %g s the numbers of %s are too large or too small to work with",
                        failure->time, name);
    }
}

static void warn_of_crowd(const Description *scene, const RunWarning *warning) {
    give_warning((Place){scene->file_name, 0},
                 "at %.3g s %" PRIu64 " pairs of shapes are near one another, so the run will be "
                 "slow and need much memory; spread the bodies out, or set `collides_with`",
                 warning->time, warning->pairs);
}

static void warn_of_overlap(const Description *scene, double rate, const RunWarning *warning) {
    Place place = place_of_body(scene, warning->body);
    const char *name = scene->bodies[warning->body].name;
    const char *other = scene->bodies[warning->other].name;
    if (warning->kind == RUN_PASSES_THROUGH) {
        const SceneGroup *joint = &scene->groups[scene->joints[warning->joint].group];
        give_warning(
            (Place){scene->file_name, joint->line},
            "%s and %s pass through each other at %.3g s, because joined bodies do not collide; "
            "write `collide = true` under [joint %s], or `collide = false` if that is meant",
            name, other, warning->time, joint->name);
    } else if (warning->kind == RUN_STARTS_INSIDE) {
        give_warning(
            place,
            "%s starts deep inside %s, by %.2g m at %g s; move it, or keep the two from colliding "
            "with `collides_with`",
            name, other, warning->depth, warning->time);
    } else {
        give_warning(
            place,
            "%s still overlaps %s by %.2g m at %.3g s, over a quarter of its size; if it has room, "
            "try `rate = %g` in [world]",
            name, other, warning->depth, warning->time, FINER_RATE_FACTOR * rate);
    }
}

void warn_of_run(const Description *scene, double rate, const RunWarning *warning) {
    if (warning->kind == RUN_CROWDED) {
        warn_of_crowd(scene, warning);
    } else {
        warn_of_overlap(scene, rate, warning);
    }
}

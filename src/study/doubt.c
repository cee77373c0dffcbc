#include "doubt.h"

#include <base/vector.h>

static double size_of(const Description *scene, Extent extent, const SceneQuantity *asked) {
    double momentum = extent.mass * extent.speed;
    switch (QUANTITY_RULES[asked->kind].scale) {
    case SCALE_PLACE:
        return extent.length;
    case SCALE_SPEED:
        return extent.speed;
    case SCALE_ACCELERATION:
        return vec_length(scene->world.gravity);
    case SCALE_TURN:
        return 360;
    case SCALE_ENERGY:
        return momentum * extent.speed;
    case SCALE_MOMENTUM:
        return momentum;
    case SCALE_ANGULAR_MOMENTUM:
        return momentum * extent.length;
    default:
        return 0;
    }
}

/* Roughly, and 0 where nothing is known. */
static double rate_of(const Description *scene, Extent extent, const SceneQuantity *asked) {
    QuantityScale scale = QUANTITY_RULES[asked->kind].scale;
    return asked->kind == QUANTITY_TIME ? 1
           : scale == SCALE_PLACE       ? extent.speed
           : scale == SCALE_SPEED       ? vec_length(scene->world.gravity)
                                        : 0;
}

/* Such a moment is noticed at the end of a step. If that is a step of every run, they all agree,
 * and are all late. */
static bool waits_for_a_step(const Description *scene, const SceneWatch *watch) {
    bool waits = false;
    SceneRange parts =
        watch->moment == SCENE_WHEN ? scene->quantities[watch->when].parts : (SceneRange){0};
    for (int i = parts.first; i < parts.first + parts.count; i++) {
        const SceneQuantity *part = &scene->quantities[i];
        waits |= part->course != COURSE_SMOOTH && part->kind != QUANTITY_MEASURE;
    }
    for (int i = 0; i < scene->event_count; i++) {
        waits |= scene->events[i].when != FORMULA_NONE;
    }
    return waits;
}

Doubt doubt_of(const Description *scene, Extent extent, const SceneWatch *watch) {
    const SceneQuantity *asked = &scene->quantities[watch->value];
    if (asked->kind == QUANTITY_MEASURE) {
        return doubt_of(scene, extent, &scene->measures[asked->subject].watch);
    }
    const QuantityRule *rule = &QUANTITY_RULES[asked->kind];
    Doubt doubt = {size_of(scene, extent, asked),
                   waits_for_a_step(scene, watch) ? extent.step * rate_of(scene, extent, asked) : 0,
                   .is_single = rule->takes_others && !rule->is_yes_or_no};
    for (int i = asked->parts.first; i < asked->parts.first + asked->parts.count; i++) {
        doubt.size = max_of(doubt.size, size_of(scene, extent, &scene->quantities[i]));
    }
    return doubt;
}

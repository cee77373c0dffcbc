#include "quantities.h"

#include <string.h>

/* An axis spans at least this share of what its quantity could be expected to vary by, so that a
 * conserved one looks level and the solver's errors do not fill the plot. */
#define LEAST_SPAN_SHARE 0.04

/* Degrees, and degrees a second. */
#define TELLING_TURN 10.0

int quantity_body(const SceneQuantity *quantity) {
    bool is_of_body = quantity->kind >= QUANTITY_BODY_X && quantity->kind <= QUANTITY_BODY_TOUCHING;
    return is_of_body ? quantity->subject : SCENE_NONE;
}

static const char *after_subject(const char *quantity) {
    const char *dot = strchr(quantity, '.');
    return dot ? dot + 1 : quantity;
}

/* What several quantities have in common, going by their unit if they differ. */
static const char *common_name(const SceneQuantity *quantities, int count) {
    static const char *const NAMES[][2] = {
        {"m", "position"}, {"m/s", "velocity"}, {"m/s²", "acceleration"}, {"°", "angle"},
        {"J", "energy"},   {"N", "force"},      {"N·m", "torque"},        {"kg·m/s", "momentum"}};
    bool same_kind = true;
    for (int i = 1; i < count; i++) {
        same_kind = same_kind && quantities[i].kind == quantities->kind;
    }
    if (same_kind) {
        return count == 1 ? quantities->text : after_subject(quantities->text);
    }
    for (size_t i = 0; i < sizeof NAMES / sizeof *NAMES; i++) {
        if (strcmp(NAMES[i][0], quantities->unit) == 0) {
            return NAMES[i][1];
        }
    }
    return "value";
}

static const char *with_unit(Arena *arena, const char *name, const char *unit) {
    Text words = {.arena = arena};
    text_add(&words, name);
    if (*unit) {
        text_add(&words, " (");
        text_add(&words, unit);
        text_add(&words, ")");
    }
    return text_string(&words);
}

static bool share_a_unit(const SceneQuantity *quantities, int count) {
    for (int i = 1; i < count; i++) {
        if (strcmp(quantities[i].unit, quantities->unit) != 0) {
            return false;
        }
    }
    return true;
}

const char *quantities_name(Arena *arena, Quantities quantities, int index) {
    const SceneQuantity *quantity = &quantities.items[index];
    bool axis_has_unit = share_a_unit(quantities.items, quantities.count);
    return with_unit(arena, quantity->text, axis_has_unit ? "" : quantity->unit);
}

/* The size of a change that would matter. Where zero is arbitrary, or is a balance of large parts,
 * the quantity's own size says nothing of that. */
static double telling_change(const Survey *survey, const SceneQuantity *quantity, double size) {
    double seconds = survey_seconds(survey);
    int body = quantity_body(quantity);
    double thickness = body == SCENE_NONE ? 0 : survey->bodies[body].thickness;
    switch (quantity->kind) {
    case QUANTITY_BODY_X:
    case QUANTITY_BODY_Y:
        return thickness;
    case QUANTITY_BODY_VX:
    case QUANTITY_BODY_VY:
    case QUANTITY_BODY_SPEED:
        return max_of(size, thickness / seconds);
    case QUANTITY_BODY_AX:
    case QUANTITY_BODY_AY:
        return max_of(size, thickness / (seconds * seconds));
    case QUANTITY_BODY_ANGLE:
    case QUANTITY_BODY_ANGULAR_VELOCITY:
    case QUANTITY_JOINT_ANGLE:
        return max_of(size, TELLING_TURN);
    case QUANTITY_BODY_ENERGY:
        return max_of(size, survey->bodies[body].peak_energy);
    case QUANTITY_WORLD_ENERGY:
        return max_of(size, survey->peak_energy);
    case QUANTITY_WORLD_MOMENTUM_X:
    case QUANTITY_WORLD_MOMENTUM_Y:
        return max_of(size, survey->peak_momentum);
    default:
        return size;
    }
}

Axis quantities_axis(const Figure *figure, Quantities quantities) {
    const SceneQuantity *items = quantities.items;
    Axis axis = {"value", EMPTY_INTERVAL, 0, items->kind == QUANTITY_TIME};
    if (share_a_unit(items, quantities.count)) {
        axis.title = with_unit(figure->arena, common_name(items, quantities.count), items->unit);
    }
    for (int i = 0; i < quantities.count; i++) {
        Interval range = quantities.ranges[i];
        if (range.low <= range.high) {
            double size = max_of(fabs(range.low), fabs(range.high));
            double change = telling_change(figure->survey, &items[i], size);
            axis.least_span = max_of(axis.least_span, LEAST_SPAN_SHARE * change);
            axis.range = interval_with(interval_with(axis.range, range.low), range.high);
        }
    }
    return axis;
}

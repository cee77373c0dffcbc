#include "quantities.h"

#include "drawing/time_unit.h"
#include <base/format.h>
#include <string.h>

/* An axis spans at least this share of what its quantity could be expected to vary by, so that a
 * conserved one looks level and the solver's errors do not fill the plot. */
#define LEAST_SPAN_SHARE 0.04

/* Among bodies of at least this size and times of seconds, what is smaller than that is noise. */
#define EVERYDAY_THICKNESS 1e-5
#define EVERYDAY_NOISE 1e-10

/* Degrees, and degrees a second. */
#define TELLING_TURN 10.0

int quantity_body(const SceneQuantity *quantity) {
    return QUANTITY_RULES[quantity->kind].subject == OF_BODY ? quantity->subject : SCENE_NONE;
}

bool quantity_wraps(const Description *scene, const SceneQuantity *quantity) {
    return quantity->kind == QUANTITY_JOINT_ANGLE &&
           joint_angle_wraps(&scene->joints[quantity->subject]);
}

bool quantity_is_whole(const Description *scene, const SceneQuantity *quantity) {
    const FormulaNode *root =
        quantity->kind == QUANTITY_FORMULA ? &scene->nodes[quantity->root] : NULL;
    if (root && root->kind == FORMULA_NAME) {
        quantity = &scene->quantities[root->name];
    }
    return quantity->kind == QUANTITY_COUNT || quantity->kind == QUANTITY_WORLD_AWAKE ||
           QUANTITY_RULES[quantity->kind].is_yes_or_no ||
           (quantity->kind == QUANTITY_MEASURE &&
            scene->measures[quantity->subject].take == SCENE_TAKE_COUNT);
}

Quantities quantities_across_plot(const Figure *figure, int plot) {
    const Description *scene = figure->scene;
    return (Quantities){&scene->quantities[scene->plots[plot].x],
                        &figure->survey->samples[first_sample_of(scene, plot)], 1};
}

Quantities quantities_of_plot(const Figure *figure, int plot) {
    SceneRange ys = figure->scene->plots[plot].y;
    return (Quantities){&figure->scene->quantities[ys.first],
                        quantities_across_plot(figure, plot).ranges + 1, ys.count};
}

static const char *after_subject(const char *quantity) {
    const char *dot = strchr(quantity, '.');
    return dot ? dot + 1 : quantity;
}

/* Two formulas, or two measures, may be of anything. */
static bool share_a_kind(Quantities quantities) {
    QuantityKind kind = quantities.items->kind;
    for (int i = 1; i < quantities.count; i++) {
        if (quantities.items[i].kind != kind || kind == QUANTITY_FORMULA ||
            kind == QUANTITY_MEASURE) {
            return false;
        }
    }
    return true;
}

/* That of a quantity's body, unless another body on the axis has the same; otherwise NULL. */
static const char *label_of(const Figure *figure, Quantities quantities, int index) {
    int body = quantity_body(&quantities.items[index]);
    const char *label = body == SCENE_NONE ? NULL : figure->scene->bodies[body].looks.label;
    for (int i = 0; label && i < quantities.count; i++) {
        int other = quantity_body(&quantities.items[i]);
        const char *rival = other == SCENE_NONE ? NULL : figure->scene->bodies[other].looks.label;
        label = other != body && rival && strcmp(rival, label) == 0 ? NULL : label;
    }
    return label && !strchr(label, SCENE_READOUT) ? label : NULL;
}

static const char *without_braces(Arena *arena, const char *text) {
    Span all = span_of(text);
    return *text == '{' ? arena_copy(arena, span_trim((Span){text + 1, all.end - 1})) : text;
}

/* "speed of cart", or as it was typed. */
static const char *full_name(const Figure *figure, Quantities quantities, int index) {
    const char *label = label_of(figure, quantities, index);
    const char *text = quantities.items[index].text;
    return label ? arena_format(figure->arena, "%s of %s", after_subject(text), label)
                 : without_braces(figure->arena, text);
}

/* What several quantities of one unit have in common. */
static const char *common_name(const Figure *figure, Quantities quantities) {
    if (quantities.count == 1) {
        return full_name(figure, quantities, 0);
    }
    return share_a_kind(quantities) ? after_subject(quantities.items->text)
                                    : QUANTITY_RULES[quantities.items->kind].caption;
}

static const char *with_unit(Arena *arena, const char *name, const char *unit) {
    return *unit ? arena_format(arena, "%s (%s)", name, unit) : name;
}

static bool share_a_unit(const SceneQuantity *quantities, int count) {
    for (int i = 1; i < count; i++) {
        if (strcmp(quantities[i].unit, quantities->unit) != 0) {
            return false;
        }
    }
    return true;
}

/* A quantity whose unit all have but the formulas, which are taken to be in it too; or NULL. */
static const SceneQuantity *only_unit(const SceneQuantity *quantities, int count) {
    const SceneQuantity *known = NULL;
    for (const SceneQuantity *one = quantities; one < quantities + count; one++) {
        if (one->kind != QUANTITY_FORMULA) {
            if (known && strcmp(known->unit, one->unit) != 0) {
                return NULL;
            }
            known = known ? known : one;
        }
    }
    return known;
}

const char *quantities_name(const Figure *figure, Quantities quantities, int index) {
    const SceneQuantity *quantity = &quantities.items[index];
    bool axis_has_unit = share_a_unit(quantities.items, quantities.count) ||
                         only_unit(quantities.items, quantities.count);
    const char *label = label_of(figure, quantities, index);
    bool is_enough = label && share_a_kind(quantities) && quantity->others.count == 0;
    return with_unit(figure->arena, is_enough ? label : full_name(figure, quantities, index),
                     axis_has_unit ? "" : quantity->unit);
}

static double least_thickness(const Survey *survey) {
    double least = 0;
    for (int i = 0; i < survey->cast->body_count; i++) {
        double thickness = survey->bodies[i].thickness;
        least = least == 0 || (thickness > 0 && thickness < least) ? thickness : least;
    }
    return least;
}

/* The size of a change that would matter. Where zero is arbitrary, or is a balance of large parts,
 * the quantity's own size says nothing of that. */
static double telling_change(const Survey *survey, const SceneQuantity *quantity, double size) {
    double seconds = survey_seconds(survey);
    int body = quantity_body(quantity);
    double thickness =
        body == SCENE_NONE ? least_thickness(survey) : survey->bodies[body].thickness;
    Peaks peaks = body == SCENE_NONE ? survey->peaks : survey->bodies[body].peaks;
    switch (QUANTITY_RULES[quantity->kind].scale) {
    case SCALE_PLACE:
        return thickness;
    case SCALE_SPEED:
        return max_of(size, thickness / seconds);
    case SCALE_ACCELERATION:
        return max_of(size, thickness / (seconds * seconds));
    case SCALE_TURN:
        return max_of(size, TELLING_TURN);
    case SCALE_ENERGY:
        return max_of(size, peaks.energy);
    case SCALE_MOMENTUM:
        return max_of(size, peaks.momentum);
    case SCALE_ANGULAR_MOMENTUM:
        return max_of(size, peaks.angular_momentum);
    default:
        return size;
    }
}

Axis quantities_axis(const Figure *figure, Quantities quantities) {
    const SceneQuantity *items = quantities.items;
    Axis axis = {"value", EMPTY_INTERVAL, .is_exact = items->kind == QUANTITY_TIME, .unit = 1};
    if (items->kind == QUANTITY_TIME && quantities.count == 1) {
        TimeUnit unit = time_unit_of(figure->drawing);
        axis.title = with_unit(figure->arena, items->text, unit.name);
        axis.unit = unit.seconds;
    } else if (share_a_unit(items, quantities.count)) {
        axis.title = with_unit(figure->arena, common_name(figure, quantities), items->unit);
    } else if (only_unit(items, quantities.count)) {
        const SceneQuantity *known = only_unit(items, quantities.count);
        axis.title = with_unit(figure->arena, QUANTITY_RULES[known->kind].caption, known->unit);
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
    bool is_everyday = figure->scene->frame_rate == figure->scene->fps &&
                       least_thickness(figure->survey) >= EVERYDAY_THICKNESS;
    double size = max_of(max_of(-axis.range.low, axis.range.high), axis.least_span);
    if (is_everyday && size < EVERYDAY_NOISE) {
        axis.range = EMPTY_INTERVAL;
    }
    return axis;
}

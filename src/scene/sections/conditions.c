#include "sections/conditions.h"

#include "sections/quantities.h"
#include "values/numbers.h"

/* Longer signs come before those that they start with. */
static const Word RELATIONS[] = {{"<=", SCENE_AT_MOST},
                                 {">=", SCENE_AT_LEAST},
                                 {"==", SCENE_EQUAL},
                                 {"!=", SCENE_UNEQUAL},
                                 {"<", SCENE_LESS},
                                 {">", SCENE_GREATER},
                                 {"=", SCENE_EQUAL},
                                 {"≤", SCENE_AT_MOST},
                                 {"≥", SCENE_AT_LEAST},
                                 {"≠", SCENE_UNEQUAL},
                                 {0}};

/* Parts a comparison at its first sign. Without one, all of it is on the left. */
static const Word *split_at_relation(Span text, Span *left, Span *right) {
    *left = text;
    for (*right = text; !span_is_empty(*right); right->start++) {
        const char *start = right->start;
        for (const Word *relation = RELATIONS; relation->name; relation++) {
            if (span_take(right, relation->name)) {
                *left = span_trim((Span){text.start, start});
                *right = span_trim(*right);
                return relation;
            }
        }
    }
    return NULL;
}

static bool is_a_quantity(Span text) {
    Span rest = text;
    Span name = span_take_name(&rest, "_-");
    if (span_is_empty(name) || span_is(text, "time")) {
        return !span_is_empty(name);
    }
    bool is_numeral = is_digit(name.end[-1]) && (is_digit(*name.start) || *name.start == '-');
    return span_peek(rest) == '[' ? !is_numeral
                                  : span_peek(rest) == '.' && !is_numeral && *name.start != '-';
}

/* Swaps the sides of a comparison such as `2 < ball.x`, and says whether it did. */
static bool put_quantity_first(Span *left, Span *right) {
    Span first = *left;
    bool is_number = is_digit(span_peek(first)) || is_one_of(span_peek(first), "+-.{");
    if (!is_number || is_a_quantity(first) || !is_a_quantity(*right)) {
        return false;
    }
    *left = *right;
    *right = first;
    return true;
}

static bool read_right_side(Reading *reading, Span text, SceneComparison *comparison) {
    Span before;
    Span after;
    if (split_at_relation(text, &before, &after)) {
        return reading_fail(
            reading, text,
            "compare with one of < <= > >= = !=, and join comparisons with 'and' or 'or'");
    }
    if (is_a_quantity(text)) {
        return read_quantity(reading, text, &comparison->right);
    }
    const QuantityRule *left = quantity_rule(reading->loader, comparison->left);
    KeyRule rule = {"when", .dimension = left->dimension,
                    .words = left->is_yes_or_no ? YES_OR_NO : NULL};
    Value value = {0};
    bool good = read_numbers(reading, text, &rule, &value);
    comparison->number = value.numbers[0];
    return good;
}

static bool read_comparison(Reading *reading, Span text, SceneComparison *comparison) {
    static const SceneRelation OPPOSITES[] = {
        [SCENE_LESS] = SCENE_AT_LEAST,   [SCENE_AT_MOST] = SCENE_GREATER,
        [SCENE_GREATER] = SCENE_AT_MOST, [SCENE_AT_LEAST] = SCENE_LESS,
        [SCENE_EQUAL] = SCENE_UNEQUAL,   [SCENE_UNEQUAL] = SCENE_EQUAL};
    static const SceneRelation MIRRORS[] = {
        [SCENE_LESS] = SCENE_GREATER, [SCENE_AT_MOST] = SCENE_AT_LEAST,
        [SCENE_GREATER] = SCENE_LESS, [SCENE_AT_LEAST] = SCENE_AT_MOST,
        [SCENE_EQUAL] = SCENE_EQUAL,  [SCENE_UNEQUAL] = SCENE_UNEQUAL};
    Span after_not = text;
    bool is_negated = span_is(span_take_item(&after_not), "not") && !span_is_empty(after_not);
    Span left;
    Span right;
    const Word *relation =
        split_at_relation(is_negated ? span_trim(after_not) : text, &left, &right);
    bool is_mirrored = relation && put_quantity_first(&left, &right);
    if (!read_quantity(reading, left, &comparison->left)) {
        return false;
    }
    const QuantityRule *rule = quantity_rule(reading->loader, comparison->left);
    if (!relation && !rule->is_yes_or_no) {
        return reading_fail(reading, left, "compare it with something, as in %.*s > 1",
                            SHOWN(left));
    }
    comparison->relation = relation ? (SceneRelation)relation->value : SCENE_UNEQUAL;
    comparison->relation = is_mirrored ? MIRRORS[comparison->relation] : comparison->relation;
    comparison->relation = is_negated ? OPPOSITES[comparison->relation] : comparison->relation;
    if (comparison->relation == SCENE_EQUAL && rule->dimension != IN_NO_UNIT) {
        loader_warning(reading->loader, reading->entry->text,
                       "a step is unlikely to land on this value exactly; compare with >= or <=");
    }
    return !relation || read_right_side(reading, right, comparison);
}

/* Takes the text up to the next `and` or `or`, and that word, which is empty at the end. */
static Span take_comparison(Span *rest, Span *joiner) {
    const char *start = rest->start;
    do {
        *joiner = span_take_item(rest);
    } while (!span_is_empty(*joiner) && !span_is(*joiner, "and") && !span_is(*joiner, "or"));
    return span_trim((Span){start, joiner->start});
}

bool read_condition(Reading *reading, SceneRange *comparisons) {
    Loader *loader = reading->loader;
    *comparisons = (SceneRange){loader->description.comparison_count, 0};
    Span rest = reading->entry->text;
    Span joiner = {0};
    do {
        SceneComparison comparison = {.after_or = span_is(joiner, "or"), .right = SCENE_NONE};
        if (!read_comparison(reading, take_comparison(&rest, &joiner), &comparison)) {
            return false;
        }
        DESCRIBE(loader, comparisons, comparison_count, comparison);
        comparisons->count++;
    } while (!span_is_empty(joiner));
    return true;
}

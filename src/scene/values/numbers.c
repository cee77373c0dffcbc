/* Numbers, pairs, vectors and lists of points. */
#include "values/reading.h"
#include <base/elementary.h>

static bool is_gravity(const Reading *reading) {
    return reading->entry->key == KEY_GRAVITY || reading->entry->key == KEY_NEW_GRAVITY;
}

static bool fits_notation(Numbers numbers, Notation notation) {
    for (int i = 0; i < numbers.count; i++) {
        bool takes_angle = i % 2 == 1 && (notation == AS_VECTOR || notation == AS_POINTS);
        if (numbers.items[i].joiner == JOINED_BY_AT && !takes_angle) {
            return false;
        }
    }
    switch (notation) {
    case AS_NUMBER:
        return numbers.count == 1;
    case AS_ONE_OR_TWO:
        return numbers.count <= 2;
    case AS_POINTS:
        return numbers.count % 2 == 0;
    default:
        return numbers.count == 2 ||
               (numbers.count == 1 && notation == AS_VECTOR && numbers.items[0].value == 0);
    }
}

static bool fail_for_count(Reading *reading, Span text, Numbers numbers, Notation notation) {
    static const char *const WANTED[] = {[AS_NUMBER] = "one number",
                                         [AS_PAIR] = "two numbers, as in 1, 2",
                                         [AS_ONE_OR_TWO] = "one number, or two",
                                         [AS_VECTOR] = "two numbers: x, y, or LENGTH at ANGLE",
                                         [AS_POINTS] =
                                             "two numbers for each point: x, y, x, y, ..."};
    const char *wanted =
        is_gravity(reading) ? "two numbers, x and y, as in 0, -9.81" : WANTED[notation];
    return reading_fail(reading, text, "%s takes %s; here it has %d", reading_name(reading), wanted,
                        numbers.count);
}

/* A zero is the same in any unit, so needs none. */
static bool check_units(Reading *reading, Numbers numbers) {
    const Number *bare = NULL;
    bool has_units = false;
    for (const Number *number = numbers.items; number < numbers.items + numbers.count; number++) {
        if (number->joiner != JOINED_BY_AT) {
            has_units |= number->has_unit;
            bool is_zero = number->value == 0 && number->live.formula == SCENE_NONE;
            bare = !bare && !number->has_unit && !is_zero ? number : bare;
        }
    }
    return !bare || !has_units ||
           reading_fail(reading, bare->place, "a unit goes on every number or on none");
}

static bool check_number(Reading *reading, const KeyRule *rule, const Number *number,
                         double *value) {
    const Bounds *bounds = number->joiner == JOINED_BY_AT ? NULL : rule->bounds;
    *value = number->value;
    bool allowed = isfinite(*value);
    if (allowed && bounds && number->live.is_of_time) {
        allowed = (!bounds->whole || make_whole(value)) && *value <= bounds->most &&
                  (bounds->above ? *value > bounds->least : *value >= bounds->least);
    }
    return allowed || fail_for_bounds(reading, rule, number->place);
}

static bool read_pair(Reading *reading, const KeyRule *rule, const Number *pair, Vec2 *vector) {
    if (!check_number(reading, rule, &pair[0], &vector->x) ||
        !check_number(reading, rule, &pair[1], &vector->y)) {
        return false;
    }
    if (pair[1].joiner == JOINED_BY_AT) {
        Rotation direction = rotation_from_degrees(vector->y);
        *vector = (Vec2){vector->x * direction.cosine + 0.0, vector->x * direction.sine + 0.0};
    }
    return true;
}

static bool read_points(Reading *reading, const KeyRule *rule, Numbers numbers, Value *value) {
    value->count = numbers.count / 2;
    Vec2 *points = ARENA_NEW(&reading->loader->arena, Vec2, value->count);
    value->points = points;
    reading->entry->failed |= !points;
    for (int i = 0; i < value->count; i++) {
        if (!points || !read_pair(reading, rule, &numbers.items[2 * i], &points[i])) {
            return false;
        }
    }
    return true;
}

/* `numbers` is left empty if the value is a word. */
static bool read_list(Reading *reading, Span text, const KeyRule *rule, Numbers *list,
                      Value *value) {
    const Word *word = word_find(rule->words, text);
    if (word) {
        *value = (Value){.count = 1, .numbers = {word->value, word->value}};
        return true;
    }
    Numbers numbers = {0};
    if (!split_numbers(reading, text, rule, &numbers)) {
        return false;
    }
    *list = numbers;
    bool fits = fits_notation(numbers, rule->notation);
    if (!check_decimal_commas(reading, numbers, rule->notation, fits)) {
        return false;
    }
    if (!fits) {
        return fail_for_count(reading, text, numbers, rule->notation);
    }
    if (!check_units(reading, numbers)) {
        return false;
    }
    if (rule->notation == AS_POINTS) {
        return read_points(reading, rule, numbers, value);
    }
    /* A single number stands for both. */
    const Number pair[] = {numbers.items[0], numbers.items[numbers.count - 1]};
    Vec2 vector = {0};
    bool good = read_pair(reading, rule, pair, &vector);
    *value = (Value){.count = numbers.count, .numbers = {vector.x, vector.y}};
    return good;
}

bool read_numbers(Reading *reading, Span text, const KeyRule *rule, Value *value) {
    return read_list(reading, text, rule, &(Numbers){0}, value);
}

static SceneLive live_of(const Number *number) {
    SceneLive live = number->live;
    live.number = number->value;
    return live;
}

bool read_live_numbers(Reading *reading, const KeyRule *rule, SceneLiveVector *live) {
    Numbers numbers = {0};
    Value value = {0};
    if (!read_list(reading, reading->entry->text, rule, &numbers, &value)) {
        return false;
    }
    *live = steady_vector((Vec2){value.numbers[0], value.numbers[1]});
    if (numbers.count == 0) {
        return true;
    }
    const Number *last = &numbers.items[numbers.count - 1];
    SceneLiveVector read = {live_of(numbers.items), live_of(last), last->joiner == JOINED_BY_AT};
    if (!live_vector_changes(&read)) {
        return true;
    }
    *live = read;
    return numbers.count == 2 || rule->notation != AS_VECTOR ||
           fail_for_count(reading, reading->entry->text, numbers, AS_VECTOR);
}

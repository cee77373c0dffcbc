#include "values/functions.h"

#include <base/elementary.h>
#include <base/suggest.h>

static double sine(double degrees) {
    return rotation_from_degrees(degrees).sine;
}

static double cosine(double degrees) {
    return rotation_from_degrees(degrees).cosine;
}

static double tangent(double degrees) {
    return sine(degrees) / cosine(degrees);
}

/* A whole number of degrees comes back whole from its own sine, cosine or tangent. */
static double direction_of(double y, double x) {
    double degrees = arctangent(y, x) * DEGREES_PER_RADIAN;
    double whole = floor(degrees + 0.5);
    return fabs(degrees - whole) <= 2 * DBL_EPSILON * fabs(whole) ? whole : degrees;
}

static double inverse_sine(double ratio) {
    return fabs(ratio) <= 1 ? direction_of(ratio, sqrt((1 - ratio) * (1 + ratio))) : NAN;
}

static double inverse_cosine(double ratio) {
    return fabs(ratio) <= 1 ? direction_of(sqrt((1 - ratio) * (1 + ratio)), ratio) : NAN;
}

static double inverse_tangent(double slope) {
    return direction_of(slope, 1);
}

static const Function FUNCTIONS[] = {
    {"sqrt", TAKES_ONE, .of_one = sqrt, .domain = "sqrt takes a number of at least 0"},
    {"abs", TAKES_ONE, .of_one = fabs},
    {"floor", TAKES_ONE, .of_one = floor},
    {"ceil", TAKES_ONE, .of_one = ceil},
    {"round", TAKES_ONE, .of_one = round},
    {"min", TAKES_MANY, .of_two = min_of},
    {"max", TAKES_MANY, .of_two = max_of},
    {"sin", TAKES_ONE, TAKES_DEGREES, .of_one = sine},
    {"cos", TAKES_ONE, TAKES_DEGREES, .of_one = cosine},
    {"tan", TAKES_ONE, TAKES_DEGREES, .of_one = tangent, .domain = "tan has no value at 90°"},
    {"asin", TAKES_ONE, GIVES_DEGREES, .of_one = inverse_sine,
     .domain = "asin takes a number from -1 to 1"},
    {"acos", TAKES_ONE, GIVES_DEGREES, .of_one = inverse_cosine,
     .domain = "acos takes a number from -1 to 1"},
    {"atan", TAKES_ONE, GIVES_DEGREES, .of_one = inverse_tangent},
    {"atan2", TAKES_TWO, GIVES_DEGREES, .of_two = direction_of},
    {"random", TAKES_TWO, .role = DRAWS_RANDOM}};

const Function *function_find(Reading *reading, Span name) {
    for (size_t i = 0; i < COUNT_OF(FUNCTIONS); i++) {
        if (span_is(name, FUNCTIONS[i].name)) {
            return &FUNCTIONS[i];
        }
    }
    Arena *arena = &reading->loader->arena;
    Suggestion suggestion = suggestion_for(name);
    const char *list = "to multiply, write '*'; the functions are";
    for (size_t i = 0; i < COUNT_OF(FUNCTIONS); i++) {
        suggestion_offer(&suggestion, span_of(FUNCTIONS[i].name));
        list = arena_format(arena, "%s %s", list, FUNCTIONS[i].name);
    }
    reading_fail(reading, name, "unknown function '%.*s'; %s", SHOWN(name),
                 suggestion_or(arena, &suggestion, list));
    return NULL;
}

/* One round of SplitMix64 (Steele, Lea and Flood, 2014). */
static uint64_t mix(uint64_t state, uint64_t ingredient) {
    state = (state ^ ingredient) + UINT64_C(0x9e3779b97f4a7c15);
    state = (state ^ state >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    state = (state ^ state >> 27) * UINT64_C(0x94d049bb133111eb);
    return state ^ state >> 31;
}

double draw_random(Reading *reading) {
    const Entry *entry = reading->entry;
    Span key = entry->key == KEY_PARAM ? entry->name : span_of(KEY_RULES[entry->key].name);
    uint64_t state = mix(0, reading->loader->seed);
    state = mix(state, name_hash(reading->section->name, false));
    state = mix(state, name_hash(key, true));
    state = mix(state, (uint64_t)reading->random_count++);
    state = mix(state, (uint64_t)reading->copy);
    return (double)(state >> (64 - DBL_MANT_DIG)) * (DBL_EPSILON / 2);
}

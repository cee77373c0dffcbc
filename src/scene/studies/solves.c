/* A [solve]: the range of its param, and what is wanted of the run. */
#include "sections/sections.h"

static SceneGoal read_goal(Fields *fields) {
    field_choose(fields, KEY_SOLVE_EQUALS, KEY_SOLVE_FIND);
    if (field_given(fields, KEY_SOLVE_FIND)) {
        return (SceneGoal)field_whole(fields, KEY_SOLVE_FIND);
    }
    if (!field_require(fields, KEY_SOLVE_EQUALS,
                       "'equals', the result that is wanted, or find = max or min")) {
        return SCENE_GOAL_EQUALS;
    }
    const Word *edge =
        word_find(KEY_RULES[KEY_SOLVE_EQUALS].words, fields->entries[KEY_SOLVE_EQUALS]->text);
    return edge ? (SceneGoal)edge->value : SCENE_GOAL_EQUALS;
}

/* A measure alone may hold a yes or no, though it is no condition. */
static int read_value(Fields *fields, SceneGoal goal) {
    if (!field_require(fields, KEY_SOLVE_VALUE, "'value', a measure or a quantity at the end")) {
        return SCENE_NONE;
    }
    bool is_edge = goal == SCENE_GOAL_HOLDS || goal == SCENE_GOAL_FAILS;
    const Section *named = section_named(fields->loader, fields->entries[KEY_SOLVE_VALUE]->text);
    bool is_measure = named && named->kind == KIND_MEASURE;
    return field_quantity(fields, KEY_SOLVE_VALUE, is_edge && !is_measure ? A_CONDITION : A_VALUE);
}

static SceneBound read_equals(Fields *fields, int value) {
    SceneBound equals = {.formula = field_quantity(fields, KEY_SOLVE_EQUALS, A_BOUND)};
    if (equals.formula == SCENE_NONE && value != SCENE_NONE) {
        Dimension dimension = quantity_dimension(&fields->loader->description.quantities[value]);
        equals.number = field_value_in(fields, KEY_SOLVE_EQUALS, dimension).numbers[0];
    }
    return equals;
}

SceneSolve read_solve(Fields *fields, const Entry *param) {
    SceneSolve solve = {.name = fields_name(fields, false),
                        .line = fields->section->line,
                        .start = param ? param->value.numbers[0] : 0,
                        .equals.formula = SCENE_NONE};
    field_require(fields, KEY_SOLVE_BETWEEN, "'between', the two ends of the range to search");
    Vec2 ends = field_vector(fields, KEY_SOLVE_BETWEEN);
    solve.low = min_of(ends.x, ends.y);
    solve.high = max_of(ends.x, ends.y);
    if (!fields->failed && solve.low == solve.high) {
        field_fail(fields, KEY_SOLVE_BETWEEN,
                   "the two ends are the same, which leaves nothing to search");
    }
    solve.goal = read_goal(fields);
    solve.value = read_value(fields, solve.goal);
    if (solve.goal == SCENE_GOAL_EQUALS) {
        solve.equals = read_equals(fields, solve.value);
    }
    return solve;
}

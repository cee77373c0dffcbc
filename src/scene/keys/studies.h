/* [solve] and [sweep], which build_study reads once all else is known. */
// clang-format off
SECTION(KIND_SOLVE, "solve", LAST_PASS, NULL)
SECTION(KIND_SWEEP, "sweep", LAST_PASS, NULL)

CHOICES(EDGES, {"true", SCENE_GOAL_HOLDS}, {"false", SCENE_GOAL_FAILS}, {"yes", SCENE_GOAL_HOLDS},
    {"no", SCENE_GOAL_FAILS})
CHOICES(EXTREMES, {"max", SCENE_GOAL_MAX}, {"min", SCENE_GOAL_MIN})
CHOICES(SHOWS, {"slider", SCENE_SHOW_SLIDER}, {"panels", SCENE_SHOW_PANELS},
    {"overlay", SCENE_SHOW_OVERLAY})

RANGE(PARAM_ENDS, -1e300, .most = 1e300)
RANGE(RUN_COUNTS, 1, SCENE_MAX_RUNS, .whole = true)

ROW(KEY_VARY, "vary", 1 << KIND_SOLVE | 1 << KIND_SWEEP, .notation = AS_NAMES)

ROW(KEY_SOLVE_BETWEEN, "between", 1 << KIND_SOLVE, AS_PAIR, .dimension = IN_ANY,
    .bounds = &PARAM_ENDS)
ROW(KEY_SOLVE_VALUE, "value", 1 << KIND_SOLVE, .notation = AS_NAMES)
ROW(KEY_SOLVE_EQUALS, "equals", 1 << KIND_SOLVE, AS_NUMBER, .words = EDGES)
ROW(KEY_SOLVE_FIND, "find", 1 << KIND_SOLVE, AS_WORD, .words = EXTREMES)

ROW(KEY_SWEEP_VALUES, "values", 1 << KIND_SWEEP, AS_NAMES, .dimension = IN_ANY,
    .bounds = &PARAM_ENDS)
ROW(KEY_SWEEP_RANGE, "range", 1 << KIND_SWEEP, AS_PAIR, .dimension = IN_ANY, .bounds = &PARAM_ENDS)
ROW(KEY_SWEEP_COUNT, "count", 1 << KIND_SWEEP, AS_NUMBER, .bounds = &RUN_COUNTS)
ROW(KEY_SWEEP_SHOW, "show", 1 << KIND_SWEEP, AS_WORD, .fallback = "slider", .words = SHOWS)
ROW(KEY_SWEEP_LABEL, "label", 1 << KIND_SWEEP, .notation = AS_TEXT)
// clang-format on

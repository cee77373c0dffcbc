/* The sections that a file has one of. */
// clang-format off
SECTION(KIND_SCENE, "scene", SCENE_PASS, build_scene)
SECTION(KIND_WORLD, "world", FRAME_PASS, build_world)
SECTION(KIND_VIEW, "view", LAST_PASS, build_view)
SECTION(KIND_DEFAULTS, "defaults", LAST_PASS, check_defaults)
SECTION(KIND_PARAMS, "params", SCENE_PASS, NULL)

ROW(KEY_LIKE, "like", NAMED, .notation = AS_NAMES)

ROW(KEY_TITLE, "title", SCENE | PLOT, .notation = AS_TEXT)
ROW(KEY_DESCRIPTION, "description", SCENE, .notation = AS_TEXT)
ROW(KEY_DURATION, "duration", SCENE, AS_NUMBER, .dimension = IN_TIME, .bounds = &NOT_NEGATIVE,
    .fallback = "4")
ROW(KEY_FRAMES, "frames", SCENE, AS_NUMBER, .bounds = &FRAMES)
ROW(KEY_PLAYS_IN, "plays_in", SCENE, AS_NUMBER, .dimension = IN_TIME, .bounds = &DURATIONS)
ROW(KEY_FPS, "fps", SCENE, AS_NUMBER, .bounds = &FPS, .fallback = "60")
ROW(KEY_SEED, "seed", SCENE, AS_NUMBER, .bounds = &SEEDS, .fallback = "0")
ROW(KEY_VERSION, "version", SCENE, AS_NUMBER, .bounds = &COPIES, .fallback = "1")
ROW(KEY_GRAVITY, "gravity", WORLD, AS_VECTOR, .dimension = IN_ACCELERATION, .fallback = "0, -9.81",
    .words = NONE)
ROW(KEY_ATTRACTION, "attraction", WORLD, AS_NUMBER, .bounds = &NOT_NEGATIVE, .fallback = "0")
ROW(KEY_SLEEP, "sleep", WORLD | BODIES, AS_WORD, .fallback = "true", .words = YES_OR_NO)
ROW(KEY_RATE, "rate", WORLD, AS_NUMBER, .dimension = IN_FREQUENCY, .bounds = &RATES,
    .fallback = "auto", .words = AUTO)
ROW(KEY_SUBSTEPS, "substeps", WORLD, AS_NUMBER, .bounds = &SUBSTEPS, .fallback = "auto",
    .words = AUTO)
ROW(KEY_ITERATIONS, "iterations", WORLD, AS_NUMBER, .bounds = &ITERATIONS, .fallback = "auto",
    .words = AUTO)

/* Any line of [params] */
ROW(KEY_PARAM, "param", 0, AS_NUMBER, .dimension = IN_ANY)
// clang-format on

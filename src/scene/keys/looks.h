/* How a body or a joint is shown. */
#define MARKS (1 << KIND_LINE | 1 << KIND_ARROW | 1 << KIND_DIMENSION | 1 << KIND_ANGLE)

// clang-format off
CHOICES(ARROWS, {"velocity", SCENE_ARROW_VELOCITY}, {"acceleration", SCENE_ARROW_ACCELERATION},
    {"forces", SCENE_ARROW_FORCES}, {"net", SCENE_ARROW_NET}, {"momentum", SCENE_ARROW_MOMENTUM},
    {"components", SCENE_ARROW_COMPONENTS}, {"none", 0})

ROW(KEY_COLOR, "color", BODIES | POINT | FORCE | SHAPE | JOINT | TEXT | MARKS,
    .notation = AS_COLOR)
ROW(KEY_LABEL, "label", MARKS | BODIES | POINT | FORCE, .notation = AS_TEXT)
ROW(KEY_VISIBLE, "visible", BODIES | POINT | JOINT, AS_WORD, .fallback = "true", .words = YES_OR_NO)
ROW(KEY_TRAIL, "trail", BODIES | POINT, AS_NUMBER, .dimension = IN_TIME, .bounds = &NOT_NEGATIVE,
    .fallback = "none", .words = ALL_OR_NONE)
ROW(KEY_STROBE, "strobe", BODIES | POINT, AS_NUMBER, .dimension = IN_TIME, .bounds = &NOT_NEGATIVE,
    .fallback = "none", .words = NONE)
ROW(KEY_ARROWS, "arrows", BODIES | POINT, AS_WORDS, .fallback = "none", .words = ARROWS)
// clang-format on

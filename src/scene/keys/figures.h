/* [view], [text] and [plot]. */
// clang-format off
SECTION(KIND_TEXT, "text", LAST_PASS, build_text)
SECTION(KIND_PLOT, "plot", LAST_PASS, build_plot)

CHOICES(THEMES, {"auto", SCENE_THEME_AUTO}, {"light", SCENE_THEME_LIGHT},
    {"dark", SCENE_THEME_DARK})

ROW(KEY_PIXELS, "size", VIEW, AS_PAIR, .dimension = IN_PIXELS, .bounds = &PIXELS,
    .fallback = "960, 540")
ROW(KEY_CENTER, "center", VIEW, AS_VECTOR, .dimension = IN_LENGTH, .bounds = &OFFSETS)
ROW(KEY_WIDTH, "width", VIEW, AS_NUMBER, .dimension = IN_LENGTH, .bounds = &SIZES)
ROW(KEY_FOLLOW, "follow", VIEW, AS_NAMES, .fallback = "none")
ROW(KEY_THEME, "theme", VIEW, AS_WORD, .fallback = "auto", .words = THEMES)
ROW(KEY_BACKGROUND, "background", VIEW, .notation = AS_COLOR)
ROW(KEY_GRID, "grid", VIEW, AS_WORD, .fallback = "false", .words = YES_OR_NO)
ROW(KEY_SPEED, "speed", VIEW, AS_NUMBER, .bounds = &SPEEDS, .fallback = "1")
ROW(KEY_LOOP, "loop", VIEW, AS_WORD, .fallback = "true", .words = YES_OR_NO)
ROW(KEY_AUTOPLAY, "autoplay", VIEW, AS_WORD, .fallback = "true", .words = YES_OR_NO)
ROW(KEY_CONTROLS, "controls", VIEW, AS_WORD, .fallback = "true", .words = YES_OR_NO)
ROW(KEY_TEXT, "text", TEXT, .notation = AS_TEXT)
ROW(KEY_TEXT_POSITION, "position", TEXT, AS_VECTOR, .dimension = IN_LENGTH, .bounds = &OFFSETS)
ROW(KEY_X, "x", PLOT, AS_NAMES, .fallback = "time")
ROW(KEY_Y, "y", PLOT, .notation = AS_NAMES)
ROW(KEY_LABELS, "labels", PLOT, .notation = AS_TEXT)
ROW(KEY_X_LABEL, "x_label", PLOT, .notation = AS_TEXT)
ROW(KEY_Y_LABEL, "y_label", PLOT, .notation = AS_TEXT)
ROW(KEY_X_RANGE, "x_range", PLOT, AS_PAIR, .bounds = &AXIS_ENDS)
ROW(KEY_Y_RANGE, "y_range", PLOT, AS_PAIR, .bounds = &AXIS_ENDS)
// clang-format on

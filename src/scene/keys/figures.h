/* [view], [text], [plot] and the marks. */
// clang-format off
SECTION(KIND_TEXT, "text", LAST_PASS, build_text)
SECTION(KIND_PLOT, "plot", LAST_PASS, build_plot)
SECTION(KIND_LINE, "line", LAST_PASS, build_mark)
SECTION(KIND_ARROW, "arrow", LAST_PASS, build_mark)
SECTION(KIND_DIMENSION, "dimension", LAST_PASS, build_mark)
SECTION(KIND_ANGLE, "angle", LAST_PASS, build_mark)

CHOICES(THEMES, {"auto", SCENE_THEME_AUTO}, {"light", SCENE_THEME_LIGHT},
    {"dark", SCENE_THEME_DARK})
CHOICES(PLOT_TYPES, {"line", SCENE_PLOT_LINE}, {"bars", SCENE_PLOT_BARS},
    {"histogram", SCENE_PLOT_HISTOGRAM})
RANGE(DIRECTIONS, -1e6, .most = 1e6)
RANGE(BINS, 1, 200, .whole = true)

ROW(KEY_PIXELS, "size", VIEW, AS_PAIR, .dimension = IN_PIXELS, .bounds = &PIXELS,
    .fallback = "960, 540")
ROW(KEY_CENTER, "center", VIEW, AS_VECTOR, .dimension = IN_LENGTH, .bounds = &OFFSETS)
ROW(KEY_WIDTH, "width", VIEW, AS_NUMBER, .dimension = IN_LENGTH, .bounds = &SIZES)
ROW(KEY_FOLLOW, "follow", VIEW, AS_NAMES, .fallback = "none")
ROW(KEY_FRAME, "frame", VIEW, AS_NAMES, .fallback = "world")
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
ROW(KEY_PLOT_TYPE, "type", PLOT, AS_WORD, .fallback = "line", .words = PLOT_TYPES)
ROW(KEY_BINS, "bins", PLOT, AS_NUMBER, .bounds = &BINS, .fallback = "auto", .words = AUTO)
ROW(KEY_MARK_FROM, "from", MARKS, .notation = AS_NAMES)
ROW(KEY_MARK_TO, "to", MARKS, .notation = AS_NAMES)
ROW(KEY_MARK_CENTER, "center", 1 << KIND_ANGLE, .notation = AS_NAMES)
ROW(KEY_DASHED, "dashed", MARKS, AS_WORD, .fallback = "false", .words = YES_OR_NO)

/* No section has these. They are how a mark's place is read when it is not a name. */
ROW(KEY_AS_PLACE, "a place", 0, AS_VECTOR, .dimension = IN_LENGTH, .bounds = &OFFSETS)
ROW(KEY_AS_DIRECTION, "a direction", 0, AS_NUMBER, .dimension = IN_ANGLE, .bounds = &DIRECTIONS)
// clang-format on

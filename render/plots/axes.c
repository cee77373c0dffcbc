#include "axes.h"

#include "lettering/lettering.h"
#include "support/rounding.h"
#include "ticks.h"

#define LEAST_COLUMN 58.0
#define LEAST_ROW 36.0
#define TICK_LENGTH 4.0
#define TICK_GAP 4.0
#define TITLE_SIZE 15.0
#define LEAST_AREA 10.0

/* A narrower range, as a share of its values, is mere rounding. */
#define NOISE 1e-10
#define SMALLEST_SIZE 1e-200

/* A range that is this near to zero, as a share of its span, is widened to reach it. */
#define NEAR_ZERO_SHARE 0.3

/* In steps: how far a curve may pass the last tick and still end the axis there, how far short of
 * it it may stop, and the room beyond a curve whose axis ends between ticks. */
#define OVERHANG 0.03
#define MOST_WASTE 0.6
#define PADDING 0.15

static Interval readable_range(Axis axis) {
    Interval range = axis.range;
    double size = max_of(fabs(range.low), fabs(range.high));
    if (range.low > range.high || max_of(size, axis.least_span) < SMALLEST_SIZE) {
        return (Interval){axis.is_exact ? 0 : -1, 1};
    }
    double shortfall = max_of(axis.least_span, NOISE * size) - (range.high - range.low);
    if (shortfall > 0) {
        return (Interval){range.low - shortfall / 2, range.high + shortfall / 2};
    }
    double near = NEAR_ZERO_SHARE * (range.high - range.low);
    return (Interval){range.low > 0 && range.low < near ? 0 : range.low,
                      range.high < 0 && -range.high < near ? 0 : range.high};
}

/* Where an axis ends that must reach `value`: on the next tick, unless that wastes much room. */
static double end_above(double value, double step) {
    double tick = whole_above(value / step - OVERHANG) * step;
    return tick - value <= MOST_WASTE * step ? max_of(tick, value) : value + PADDING * step;
}

/* Sets `range`, and returns its ticks. */
static Ticks divide(Axis axis, double length, double least_gap, Interval *range) {
    axis.range = (Interval){axis.range.low / axis.unit, axis.range.high / axis.unit};
    axis.least_span /= axis.unit;
    *range = axis.is_given ? axis.range : readable_range(axis);
    double step = ticks_step((range->high - range->low) * min_of(least_gap / length, 0.5));
    step = axis.counts ? max_of(step, 1) : step;
    if (!axis.is_exact) {
        range->low = -end_above(-range->low, step);
        range->high = end_above(range->high, step);
    }
    return axis.is_of_bars ? (Ticks){0} : ticks_within(*range, step);
}

static Vec2 locate_in_units(const Axes *axes, double x, double y) {
    Vec2 size = box_size(axes->area);
    return (Vec2){axes->area.low.x + size.x * (x - axes->x.low) / (axes->x.high - axes->x.low),
                  axes->area.high.y - size.y * (y - axes->y.low) / (axes->y.high - axes->y.low)};
}

Vec2 axes_locate(const Axes *axes, double x, double y) {
    return locate_in_units(axes, x / axes->units.x, y / axes->units.y);
}

static void draw_ticks(const Figure *figure, Node *parent, const Axes *axes, Ticks columns,
                       Ticks rows) {
    Box area = axes->area;
    Text rules = {.arena = figure->arena};
    Text frame = {.arena = figure->arena};
    TEXT_DRAW(&frame, "M$ $V$H$", area.low.x, area.low.y, area.high.y, area.high.x);
    Lettering lettering = {NULL, TICK_SIZE, NO_WRAPPING, ALIGN_CENTER,
                           palette_shade(&figure->palette, SHADE_MUTED)};
    Node *numbers = node_add(parent, "g");
    node_fill(numbers, lettering.paint);
    for (int i = 0; i < columns.count; i++) {
        double x = locate_in_units(axes, tick_value(columns, i), 0).x;
        TEXT_DRAW(&frame, "M$ $v$", x, area.high.y, TICK_LENGTH);
        lettering.words = tick_words(figure->arena, columns, i);
        lettering_add(numbers, lettering, (Vec2){x, area.high.y + TICK_GAP + TICK_SIZE * 3 / 4});
    }
    lettering.alignment = ALIGN_RIGHT;
    for (int i = 0; i < rows.count; i++) {
        double y = locate_in_units(axes, 0, tick_value(rows, i)).y;
        TEXT_DRAW(&frame, "M$ $h$", area.low.x, y, -TICK_LENGTH);
        TEXT_DRAW(&rules, "M$ $H$", area.low.x, y, area.high.x);
        lettering.words = tick_words(figure->arena, rows, i);
        lettering_add(numbers, lettering, (Vec2){area.low.x - TICK_LENGTH - TICK_GAP, y});
    }
    node_stroke(node_add_path(parent, &rules), palette_shade(&figure->palette, SHADE_RULE), 1);
    node_stroke(node_add_path(parent, &frame), palette_shade(&figure->palette, SHADE_STEEL), 1);
}

Axes axes_draw(const Figure *figure, Node *parent, Box room, Axis x, Axis y) {
    Paint muted = palette_shade(&figure->palette, SHADE_MUTED);
    Lettering x_title = {x.title, TITLE_SIZE, box_size(room).x, ALIGN_CENTER, muted};
    Lettering y_title = {y.title, TITLE_SIZE, box_size(room).y, ALIGN_CENTER, muted};
    double x_depth = lettering_size(x_title).y;
    double y_depth = lettering_size(y_title).y;

    Axes axes = {.area = room, .units = {x.unit, y.unit}};
    Box *area = &axes.area;
    area->low.y = nearest_whole(room.low.y + TICK_SIZE / 2);
    double numbers = (x.is_of_bars ? x.name_lines : 1) * LINE_HEIGHT * TICK_SIZE;
    area->high.y = floor(room.high.y - x_depth - TICK_GAP - numbers);
    area->high.y = max_of(area->high.y, area->low.y + LEAST_AREA);
    Ticks rows = divide(y, box_size(*area).y, LEAST_ROW, &axes.y);
    area->low.x = floor(room.low.x + y_depth + ticks_widest(figure->arena, rows) + 4 * TICK_GAP);
    area->high.x = max_of(floor(room.high.x - TICK_SIZE), area->low.x + LEAST_AREA);
    Ticks columns = divide(x, box_size(*area).x, LEAST_COLUMN, &axes.x);
    double widest = ticks_widest(figure->arena, columns) + 3 * TICK_GAP;
    columns = divide(x, box_size(*area).x, max_of(LEAST_COLUMN, widest), &axes.x);

    draw_ticks(figure, parent, &axes, columns, rows);
    Vec2 center = box_center(*area);
    if (*x.title) {
        lettering_add(parent, x_title, (Vec2){center.x, room.high.y - x_depth / 2});
    }
    double length = lettering_size(y_title).x;
    center.y = max_of(center.y, room.low.y + length / 2);
    Node *upright = lettering_add(parent, y_title, (Vec2){-center.y, room.low.x + y_depth / 2});
    node_set(upright, "transform", "rotate(-90)");
    return axes;
}

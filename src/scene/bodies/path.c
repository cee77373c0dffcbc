/* SVG path data, by the grammar and the notes on arcs of SVG 1.1, sections 8.3.9 and F.6. A number
 * may also be arithmetic in braces, and a comma may come before a command, as at the end of a line
 * of any list. */
#include "bodies/pen.h"
#include <base/elementary.h>
#include <base/numeral.h>

enum { MOST_ARGUMENTS = 7 };

typedef struct Command {
    char letter;
    const char *arguments; /* x and y may be relative; n is any other number, and f a flag */
    const char *usage;
} Command;

static const Command COMMANDS[] = {
    {'m', "xy", "x y"},
    {'l', "xy", "x y"},
    {'h', "x", "x"},
    {'v', "y", "y"},
    {'c', "xyxyxy", "x1 y1 x2 y2 x y"},
    {'s', "xyxy", "x2 y2 x y"},
    {'q', "xyxy", "x1 y1 x y"},
    {'t', "xy", "x y"},
    {'a', "nnnffxy", "rx ry rotation large-arc sweep x y"},
    {'z', "", "no numbers"},
};

/* Its points are as written, before the scale. */
typedef struct Path {
    Pen *pen;
    Vec2 scale;
    Span rest;
    Vec2 start, place;
    Vec2 control; /* the last of the segment before */
    char before;  /* that segment's letter, in lower case */
} Path;

static Vec2 scaled(const Path *path, Vec2 point) {
    return (Vec2){point.x * path->scale.x + 0.0, point.y * path->scale.y + 0.0};
}

/* An arc of an ellipse, as one of the unit circle that is then stretched and turned. */
typedef struct Ellipse {
    const Path *path;
    Vec2 radii, end;
    Rotation turn;
    Arc unit; /* from the origin */
} Ellipse;

static Vec2 place_on_ellipse(const void *context, double share) {
    const Ellipse *ellipse = context;
    Vec2 unit = arc_at(&ellipse->unit, share * arc_length(&ellipse->unit)).place;
    Vec2 way =
        vec_rotate(ellipse->turn, (Vec2){unit.x * ellipse->radii.x, unit.y * ellipse->radii.y});
    return scaled(ellipse->path, share == 1 ? ellipse->end : vec_add(ellipse->path->place, way));
}

static void draw_arc(const Path *path, const double *numbers, Vec2 end) {
    Ellipse ellipse = {
        path, {fabs(numbers[0]), fabs(numbers[1])}, end, .turn = rotation_from_degrees(numbers[2])};
    Vec2 way = vec_unrotate(ellipse.turn, vec_sub(end, path->place));
    if (ellipse.radii.x == 0 || ellipse.radii.y == 0 || vec_is_zero(way)) {
        pen_arc(path->pen, scaled(path, end), 0);
        return;
    }
    Vec2 chord = {way.x / ellipse.radii.x, way.y / ellipse.radii.y};
    /* Radii that are too small grow until they just fit. */
    double growth = max_of(vec_length(chord) / 2, 1);
    double sine = min_of(vec_length(chord) / 2, 1);
    double bulge = sine / (1 + sqrt(1 - sine * sine));
    bulge = (numbers[3] != 0 ? 1 / bulge : bulge) * (numbers[4] != 0 ? 1 : -1);
    if (ellipse.radii.x == ellipse.radii.y && fabs(path->scale.x) == fabs(path->scale.y)) {
        pen_arc(path->pen, scaled(path, end), path->scale.x == path->scale.y ? bulge : -bulge);
        return;
    }
    ellipse.radii = vec_scale(ellipse.radii, growth);
    ellipse.unit = arc_between((Vec2){0, 0}, vec_scale(chord, 1 / growth), bulge);
    pen_trace(path->pen, &(Tracer){place_on_ellipse, &ellipse, .least_parts = 8, .work = 64});
}

static void draw_bezier(Path *path, char letter, const double *numbers, Vec2 end) {
    bool is_cubic = letter == 'c' || letter == 's';
    Vec2 first = {numbers[0], numbers[1]};
    Vec2 second = letter == 'c' ? (Vec2){numbers[2], numbers[3]} : first;
    if (letter == 's' || letter == 't') {
        bool goes_on = is_one_of(path->before, is_cubic ? "cs" : "qt");
        first = goes_on ? vec_lerp(path->control, path->place, 2) : path->place;
    }
    path->control = is_cubic ? second : first;
    if (!is_cubic) {
        second = vec_lerp(end, first, 2.0 / 3);
        first = vec_lerp(path->place, first, 2.0 / 3);
    }
    pen_cubic(path->pen, scaled(path, first), scaled(path, second), scaled(path, end));
}

/* `end` is the last x and the last y among the numbers. */
static void draw_segment(Path *path, char letter, const double *numbers, Vec2 end) {
    if (letter == 'm') {
        path->start = end;
    } else if (letter == 'a') {
        draw_arc(path, numbers, end);
    } else if (is_one_of(letter, "csqt")) {
        draw_bezier(path, letter, numbers, end);
    } else {
        end = letter == 'z' ? path->start : end;
        pen_arc(path->pen, scaled(path, end), 0);
    }
    if (letter == 'm' || letter == 'z') {
        pen_move(path->pen, scaled(path, end));
    }
    path->place = end;
    path->before = letter;
}

static bool take_number(Path *path, bool is_flag, double *number) {
    Span rest = path->rest;
    bool is_negative = !is_flag && !span_take(&rest, "+") && take_minus(&rest);
    if (span_peek(rest) == '{') {
        if (!take_arithmetic(&path->pen->reading, &rest, number)) {
            return false;
        }
    } else {
        Span numeral = is_flag ? (Span){rest.start, rest.start + is_one_of(span_peek(rest), "01")}
                               : take_numeral(&rest);
        if (span_is_empty(numeral)) {
            return false;
        }
        rest.start = numeral.end;
        *number = numeral_value(numeral, 0);
    }
    *number = is_negative ? -*number : *number;
    path->rest = rest;
    return true;
}

static bool fail_for_argument(Path *path, const Command *command, char typed, char argument) {
    Reading *reading = &path->pen->reading;
    return !reading->entry->failed &&
           reading_fail(reading, span_first_character(path->rest), "%s here: %c takes %s",
                        argument == 'f' ? "a flag must be 0 or 1" : "a number is missing", typed,
                        command->usage);
}

static void skip_separator(Span *rest) {
    span_skip_space(rest);
    span_take(rest, ",");
    span_skip_space(rest);
}

/* Takes one set of a command's arguments. */
static bool take_segment(Path *path, const Command *command, char typed) {
    double numbers[MOST_ARGUMENTS] = {0};
    Vec2 origin = typed == command->letter ? path->place : (Vec2){0, 0};
    Vec2 end = path->place;
    for (int i = 0; command->arguments[i]; i++) {
        char argument = command->arguments[i];
        Span before = path->rest;
        if (!take_number(path, argument == 'f', &numbers[i])) {
            return fail_for_argument(path, command, typed, argument);
        }
        if (!(fabs(numbers[i]) <= LARGEST_SIZE)) {
            return reading_fail(&path->pen->reading, ((Span){before.start, path->rest.start}),
                                "this number is too large: the limit is %g", LARGEST_SIZE);
        }
        if (argument == 'x') {
            end.x = numbers[i] += origin.x;
        } else if (argument == 'y') {
            end.y = numbers[i] += origin.y;
        }
        skip_separator(&path->rest);
    }
    if (command->letter == 'z') {
        skip_separator(&path->rest);
    }
    draw_segment(path, command->letter, numbers, end);
    return true;
}

static const Command *find_command(char letter) {
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (COMMANDS[i].letter == lower_case(letter)) {
            return &COMMANDS[i];
        }
    }
    return NULL;
}

void draw_path(Pen *pen, Vec2 scale) {
    Reading *reading = &pen->reading;
    Path path = {pen, scale, .rest = span_trim(reading->entry->text)};
    char typed = 0;
    for (int count = 0; !span_is_empty(path.rest) && pen_is_well(pen); count++) {
        Span here = span_first_character(path.rest);
        if (find_command(*here.start) && (count > 0 || lower_case(*here.start) == 'm')) {
            typed = *path.rest.start++;
            span_skip_space(&path.rest);
        } else if (count == 0) {
            reading_fail(reading, here, "a path starts with M x y, as in M 0 0 L 1 0");
        } else if (is_ascii_letter(*here.start) || path.before == 'z') {
            reading_fail(reading, here,
                         "'%.*s' is not a command of a path, which are M L H V C S Q T A and Z, "
                         "or relative in lower case; for a unit, write scale = 1 cm",
                         SHOWN(here));
        } else if (path.before == 'm') {
            typed = typed == 'm' ? 'l' : 'L';
        }
        if (count == MAX_CURVE_SEGMENTS) {
            reading_fail(reading, here, "this path is too long: the limit is %d segments",
                         MAX_CURVE_SEGMENTS);
        }
        if (pen_is_well(pen)) {
            take_segment(&path, find_command(typed), typed);
        }
    }
}

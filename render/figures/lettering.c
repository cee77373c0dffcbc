#include "lettering.h"

#include "support/rounding.h"
#include <string.h>

/* From the middle of a line down to its baseline, in font sizes. */
#define BASELINE_DROP 0.35

#define HALO_WIDTH 3.5
#define HALO_OPACITY 0.85

/* Outside these powers of ten, a number is written with an exponent. */
#define SMALLEST_PLAIN_EXPONENT (-4)
#define LARGEST_PLAIN_EXPONENT 5

/* In UTF-8, the bytes that continue a character, and the first that starts one past U+2FFF, where
 * the wide scripts of East Asia and the emoji lie. */
enum { FIRST_CONTINUATION = 0x80, FIRST_LEAD = 0xc0, FIRST_WIDE_LEAD = 0xe3 };

static bool is_continuation(char byte) {
    return (unsigned char)byte >= FIRST_CONTINUATION && (unsigned char)byte < FIRST_LEAD;
}

/* In font sizes. A character is counted at its first byte. */
static double byte_width(char byte) {
    static const double NARROW = 0.32;
    static const double USUAL = 0.57;
    static const double CAPITAL = 0.73;
    static const double WIDE = 1.0;
    if (is_continuation(byte)) {
        return 0;
    }
    if ((unsigned char)byte >= FIRST_WIDE_LEAD || strchr("mwMW@%", byte)) {
        return WIDE;
    }
    if ((unsigned char)byte >= FIRST_LEAD || byte == '&' || (byte >= 'A' && byte <= 'Z')) {
        return CAPITAL;
    }
    return strchr(" !'(),-./:;[]fijlrt|", byte) ? NARROW : USUAL;
}

typedef struct Line {
    int length; /* in bytes, with the space at which it was broken */
    double width;
} Line;

/* Breaks after a space where there is one, and otherwise between characters. */
static Line first_line(const char *words, double size, double width_limit) {
    Line line = {0, 0};
    Line to_space = {0, 0};
    for (; words[line.length]; line.length++) {
        char byte = words[line.length];
        double width = line.width + byte_width(byte) * size;
        if (byte == ' ') {
            to_space = (Line){line.length + 1, line.width};
        } else if (width > width_limit && line.length > 0 && !is_continuation(byte)) {
            return to_space.length > 0 ? to_space : line;
        }
        line.width = width;
    }
    return line;
}

Vec2 lettering_size(const char *words, double size, double width_limit) {
    Vec2 extent = {0, 0};
    while (*words) {
        Line line = first_line(words, size, width_limit);
        extent = (Vec2){max_of(extent.x, line.width), extent.y + LINE_HEIGHT * size};
        words += line.length;
    }
    return extent;
}

static void set_baseline(Node *node, double x, double y) {
    NODE_SET(node, "x", "$", nearest_whole(x));
    NODE_SET(node, "y", "$", nearest_whole(y));
}

Node *lettering_add(Node *parent, Lettering lettering, Vec2 at) {
    const char *words = lettering.words;
    double pitch = LINE_HEIGHT * lettering.size;
    double height = lettering_size(words, lettering.size, lettering.width_limit).y;
    double baseline = at.y - (height - pitch) / 2 + BASELINE_DROP * lettering.size;
    Node *node = node_add(parent, "text");
    NODE_SET(node, "font-size", "$", lettering.size);
    if (lettering.alignment != ALIGN_LEFT) {
        node_set(node, "text-anchor", lettering.alignment == ALIGN_CENTER ? "middle" : "end");
    }
    if (!parent->has_fill || !paint_equals(parent->fill, lettering.paint)) {
        node_fill(node, lettering.paint);
    }
    if (height <= pitch) {
        node->text = words;
        set_baseline(node, at.x, baseline);
        return node;
    }
    while (*words) {
        Text line = {.arena = parent->arena};
        int length = first_line(words, lettering.size, lettering.width_limit).length;
        text_add_bytes(&line, words, length);
        Node *span = node_add(node, "tspan");
        span->text = text_string(&line);
        set_baseline(span, at.x, baseline);
        baseline += pitch;
        words += length;
    }
    return node;
}

Node *lettering_add_haloed_group(const Figure *figure, Node *parent) {
    Node *group = node_add(parent, "g");
    node_stroke(group, paint_faded(figure->palette.paper, HALO_OPACITY), HALO_WIDTH);
    node_set(group, "paint-order", "stroke");
    return group;
}

void lettering_write_number(Text *text, double number, double step) {
    double size = fabs(number);
    if (size < step / 2) {
        text_add(text, "0");
        return;
    }
    text_add(text, number < 0 ? "−" : "");
    int exponent = decimal_exponent(size + step / 2);
    int step_exponent = decimal_exponent(step);
    if (step_exponent >= SMALLEST_PLAIN_EXPONENT && step_exponent < LARGEST_PLAIN_EXPONENT) {
        text_add_number(text, size, decimals_of_step(step));
        return;
    }
    text_add_number(text, size / power_of_ten(exponent), exponent - step_exponent);
    text_add(text, exponent < 0 ? "e−" : "e");
    text_add_number(text, fabs((double)exponent), 0);
}

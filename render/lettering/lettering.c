#include "lettering.h"

#include "support/rounding.h"
#include "support/styled_text.h"
#include <string.h>

/* From the middle of a line down to its baseline, in font sizes. */
#define BASELINE_DROP 0.35

#define HALO_WIDTH 4.5
#define HALO_OPACITY 0.85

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
    if (byte == SCENE_READOUT) {
        return 5 * USUAL + NARROW;
    }
    if ((unsigned char)byte >= FIRST_WIDE_LEAD || strchr("mwMW@%", byte)) {
        return WIDE;
    }
    if ((unsigned char)byte >= FIRST_LEAD || byte == '&' || (byte >= 'A' && byte <= 'Z')) {
        return CAPITAL;
    }
    return strchr(" !'(),-./:;[]fijlrt|", byte) ? NARROW : USUAL;
}

static void add_width(void *width, Span characters, MathStyle style) {
    static const double NO_BREAK_SPACE = 0.28;
    while (!span_is_empty(characters)) {
        bool is_gap = span_take(&characters, "\u00a0") || span_take(&characters, "\u202f");
        *(double *)width +=
            style.size * (is_gap ? NO_BREAK_SPACE : byte_width(*characters.start++));
    }
}

typedef struct Line {
    const char *end; /* after the space at which it was broken */
    double width;
} Line;

/* Breaks after a space where there is one, and otherwise between characters or formulas. */
static Line line_from(Span words, const char *start, double size, double width_limit) {
    Line line = {start, 0};
    Line to_space = line;
    while (line.end < words.end) {
        char byte = *line.end;
        Span formula = math_at(words, line.end);
        double advance = span_is_empty(formula) ? byte_width(byte) : 0;
        math_set(words, formula, add_width, &advance);
        Line longer = {span_is_empty(formula) ? line.end + 1 : formula.end,
                       line.width + advance * size};
        if (byte == ' ') {
            to_space = (Line){longer.end, line.width};
        } else if (longer.width > width_limit && line.end > start && !is_continuation(byte)) {
            return to_space.end > start ? to_space : line;
        }
        line = longer;
    }
    return line;
}

Vec2 words_size(const char *words, double size, double width_limit) {
    Span all = span_of(words);
    Vec2 extent = {0, 0};
    for (Line line = {words, 0}; line.end < all.end;) {
        line = line_from(all, line.end, size, width_limit);
        extent = (Vec2){max_of(extent.x, line.width), extent.y + LINE_HEIGHT * size};
    }
    return extent;
}

double lettering_longest_word(const char *words, double size) {
    Span all = span_of(words);
    double longest = 0;
    double width = 0;
    for (Line line = {words, 0}; line.end < all.end;) {
        line = line_from(all, line.end, size, 0);
        width += line.width;
        longest = max_of(longest, width);
        width = line.end[-1] == ' ' ? 0 : width;
    }
    return longest;
}

/* Shifts are by `dy`, since not every renderer knows `baseline-shift`. */
static void write_line(Node *node, Span words, Span line, double size) {
    StyledText styled = styled_text_of(node->arena, words, line);
    if (styled.count == 1 && style_is_plain(styled.items->style)) {
        node->text = text_string(&styled.items->characters);
    }
    if (node->text && !strchr(node->text, SCENE_READOUT)) {
        return;
    }
    /* Or librsvg drops the spaces at the ends of each stretch, and beside each live number. */
    node_set(node, "xml:space", "preserve");
    double rise = 0;
    for (int i = 0; !node->text && i < styled.count; i++) {
        MathStyle style = styled.items[i].style;
        Node *span = node_add(node, "tspan");
        span->text = text_string(&styled.items[i].characters);
        if (style.is_italic) {
            node_set(span, "font-style", "italic");
        }
        if (style.size != 1) {
            NODE_SET(span, "font-size", "$%", 100 * style.size);
        }
        if (style.rise != rise) {
            NODE_SET(span, "dy", "$", (rise - style.rise) * size);
        }
        rise = style.rise;
    }
}

static void set_baseline(Node *node, double x, double y) {
    NODE_SET(node, "x", "$", nearest_whole(x));
    NODE_SET(node, "y", "$", nearest_whole(y));
}

Node *lettering_add(Node *parent, Lettering lettering, Vec2 at) {
    Span words = span_of(lettering.words);
    double pitch = LINE_HEIGHT * lettering.size;
    double height = lettering_size(lettering).y;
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
        write_line(node, words, words, lettering.size);
        set_baseline(node, at.x, baseline);
        return node;
    }
    for (Span line = {words.start, words.start}; line.end < words.end;) {
        line =
            (Span){line.end, line_from(words, line.end, lettering.size, lettering.width_limit).end};
        Node *span = node_add(node, "tspan");
        write_line(span, words, line, lettering.size);
        set_baseline(span, at.x, baseline);
        baseline += pitch;
    }
    return node;
}

Node *lettering_add_haloed_group(const Figure *figure, Node *parent) {
    Node *group = node_add(parent, "g");
    node_stroke(group, paint_faded(figure->palette.paper, HALO_OPACITY), HALO_WIDTH);
    node_set(group, "paint-order", "stroke");
    return group;
}

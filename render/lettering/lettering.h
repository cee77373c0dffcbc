/* Sets text. The reader's font is not known, so widths are those of Helvetica, rounded up. */
#ifndef MOONPHYS_RENDER_LETTERING_H
#define MOONPHYS_RENDER_LETTERING_H

#include "figures/figure.h"

#define FONT_FAMILY "Helvetica,Arial,Liberation Sans,sans-serif"

#define TEXT_SIZE 20.0
#define LABEL_SIZE 18.0
#define LEGEND_SIZE 16.0
#define TICK_SIZE 14.0

/* Lines are this many font sizes apart. */
#define LINE_HEIGHT 1.25

/* In font sizes: a label or a note wraps no sooner, unless the stage is very narrow. */
#define LEAST_LINE 9.0

/* For text that must stay on one line. */
#define NO_WRAPPING INFINITY

typedef enum Alignment { ALIGN_LEFT, ALIGN_CENTER, ALIGN_RIGHT } Alignment;

typedef struct Lettering {
    const char *words;
    double size;
    double width_limit; /* longer lines are wrapped */
    Alignment alignment;
    Paint paint;
} Lettering;

Vec2 words_size(const char *words, double size, double width_limit);

static inline Vec2 lettering_size(Lettering lettering) {
    return words_size(lettering.words, lettering.size, lettering.width_limit);
}

static inline Vec2 lettering_half_size(Lettering lettering) {
    return vec_scale(lettering_size(lettering), 0.5);
}

/* The least limit at which no word is broken. */
double lettering_longest_word(const char *words, double size);

/* `at` is halfway down the text, at the side or middle that its alignment names. */
Node *lettering_add(Node *parent, Lettering lettering, Vec2 at);

/* Adds a group whose text has a rim of paper, to be legible over anything. */
Node *lettering_add_haloed_group(const Figure *figure, Node *parent);

static inline double label_width_limit(const Figure *figure) {
    double width = figure->stage.high.x;
    return clamp(LEAST_LINE * figure->label_size, width / 3, width / 2);
}

#endif

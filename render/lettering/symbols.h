/* The letters at the tips of arrows. */
#ifndef MOONPHYS_RENDER_SYMBOLS_H
#define MOONPHYS_RENDER_SYMBOLS_H

#include "annotations/arrow_styles.h"
#include "placer.h"

typedef struct Symbols {
    const Figure *figure;
    Placer *placer;
    ArrowStyle styles[ARROW_KIND_COUNT];
    Node *group; /* NULL when arrows go without */
    struct Symbol *symbols;
    int count;
} Symbols;

Symbols symbols_create(const Figure *figure, Placer *placer);

/* Comes after the labels, which have the first pick of places. */
void symbols_add_frame(Symbols *symbols, const Frame *frame);

#endif

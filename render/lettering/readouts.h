/* The live numbers in a sheet's text. */
#ifndef MOONPHYS_RENDER_READOUTS_H
#define MOONPHYS_RENDER_READOUTS_H

#include "figures/figure.h"

/* Start with all zeros. */
typedef struct Readouts {
    struct Readout *items;
    int count;
} Readouts;

/* Takes in a run, and sets its figure's `first_readout`. */
void readouts_add_run(Readouts *readouts, Figure *figure);

void readouts_add_frame(const Readouts *readouts, const Figure *figure, const Frame *frame);

/* After the last frame: makes each live number beneath a node an element that its drive fills.
 * Returns whether there was any. */
bool readouts_bind(const Readouts *readouts, Node *node);

#endif

/* A scene's [text] sections: notes at points of the world, and captions at the top of the stage. */
#ifndef MOONPHYS_RENDER_TEXTS_H
#define MOONPHYS_RENDER_TEXTS_H

#include "placer.h"

typedef struct Texts {
    const Figure *figure;
    struct SetText *set;
    int count;
    double headroom;
} Texts;

/* Sets the captions beneath `top`, before the view is fitted. */
Texts texts_create(const Figure *figure, Node *parent, double width, double top);

/* How far down the stage the captions reach, or else `top`. */
double texts_headroom(const Texts *texts);

/* Sets the notes, once the view is fitted. */
void texts_add_notes(Texts *texts);

/* Keeps lettering off a box that stays in place when the view moves. */
void texts_reserve(Texts *texts, Box box);

void texts_add_frame(const Texts *texts, const Frame *frame, Placer *placer);

#endif

/* A scene's [text] sections: notes at points of the world, and captions above the action. */
#ifndef MOONPHYS_RENDER_TEXTS_H
#define MOONPHYS_RENDER_TEXTS_H

#include "placer.h"

/* The boxes that are taken on one stage. Start with `{.arena = ...}`. */
typedef struct Texts {
    Arena *arena;
    struct SetText *set;
    int count;
    double top;      /* beneath which captions begin */
    double headroom; /* how far down they reach, or else `top` */
} Texts;

/* Whether all the runs of a sheet show a text alike, so that one of them can for all. */
bool text_is_common(const Figure *sheet, int text);

/* Does nothing for a note. */
void texts_add_caption(Texts *texts, const Figure *figure, Node *parent, int text, double width,
                       bool is_common);

/* Once the view is fitted. Does nothing for a caption. */
void texts_add_note(Texts *texts, const Figure *figure, Node *parent, int text, bool is_common);

/* Keeps lettering off a box that stays in place when the view moves. */
void texts_reserve(Texts *texts, Box box);

/* The same for a legend or a title, which the captions go beneath. */
void texts_reserve_top(Texts *texts, Box box);

void texts_add_frame(const Texts *texts, const Frame *frame, Placer *placer);

#endif

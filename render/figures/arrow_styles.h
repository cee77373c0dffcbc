/* What each kind of arrow looks like, and the arrows that a frame calls for. */
#ifndef MOONPHYS_RENDER_ARROW_STYLES_H
#define MOONPHYS_RENDER_ARROW_STYLES_H

#include "figure.h"

/* The forces come first, in the order of ForceKind. */
typedef enum ArrowKind {
    ARROW_WEIGHT,
    ARROW_NORMAL,
    ARROW_FRICTION,
    ARROW_JOINT,
    ARROW_VELOCITY,
    ARROW_ACCELERATION,
    ARROW_KIND_COUNT
} ArrowKind;

typedef struct ArrowStyle {
    const char *name, *symbol, *unit;
    Measure measure;
    Paint paint;
    double scale; /* pixels for one unit; 0 when no arrow of this kind is ever seen */
} ArrowStyle;

/* An arrow along x from the origin. Its numbers are the x of its neck, its tip and its neck. */
#define ARROW_OUTLINE "M0-1.8H$V-6L$ 0 $ 6V1.8H0Z"
#define ARROW_HEAD_LENGTH 13.0

/* Arrows shorter than this are not drawn. */
#define LEAST_ARROW_LENGTH 3.0

ArrowStyle arrow_style(const Figure *figure, ArrowKind kind);

/* That of the largest value, impacts aside. */
double usual_arrow_length(const Figure *figure);

typedef struct Reading {
    int body;
    ArrowKind kind;
    int source;  /* tells apart a body's forces of one kind */
    Vec2 point;  /* of its tail, in the world */
    Vec2 vector; /* on the stage */
} Reading;

typedef void ReadingHandler(void *context, Reading reading);

/* Hands over each arrow that is long enough to draw. `styles` has one of each kind. */
void arrows_read(const Figure *figure, const ArrowStyle *styles, const Frame *frame,
                 ReadingHandler *handle, void *context);

#endif

/* What each kind of arrow looks like, and the arrows that a frame calls for. */
#ifndef MOONPHYS_RENDER_ARROW_STYLES_H
#define MOONPHYS_RENDER_ARROW_STYLES_H

#include "figures/figure.h"

/* Every ForceKind is one too. */
typedef enum ArrowKind {
    ARROW_NET = FORCE_KIND_COUNT,
    ARROW_VELOCITY,
    ARROW_ACCELERATION,
    ARROW_MOMENTUM,
    ARROW_KIND_COUNT
} ArrowKind;

typedef struct ArrowStyle {
    const char *name;
    const char *letter, *subscript; /* of its symbol, as mathematics */
    VectorKind vector;
    Paint paint;
    double scale; /* pixels for one unit; 0 when no arrow of this kind is ever seen */
} ArrowStyle;

/* An arrow along x from the origin. Its numbers are the x of its neck, its tip and its neck. */
#define ARROW_OUTLINE "M0-1.8H$V-6L$ 0 $ 6V1.8H0Z"
#define THIN_ARROW_OUTLINE "M0-.8H$V-4L$ 0 $ 4V.8H0Z"
#define ARROW_HEAD_LENGTH 13.0

/* Arrows shorter than this are not drawn. */
#define LEAST_ARROW_LENGTH 3.0

void arrow_styles_choose(const Figure *figure, ArrowStyle styles[ARROW_KIND_COUNT]);

/* That of the largest value, impacts aside. */
double usual_arrow_length(const Figure *figure);

typedef enum Component { WHOLE_VECTOR, ALONG_X, ALONG_Y, ALONG_SURFACE, ACROSS_SURFACE } Component;

/* What tells a body's arrow from frame to frame. */
typedef struct ArrowRole {
    int kind;
    Component component;
    int source; /* tells apart a body's forces of one kind */
} ArrowRole;

typedef struct Reading {
    int body;
    ArrowRole role;
    Vec2 point;  /* of its tail, in the world */
    Vec2 vector; /* on the stage */
    bool is_cut; /* short of its true length */
} Reading;

/* Whether the two look the same, and have the same name but for a number. */
static inline bool roles_are_alike(ArrowRole a, ArrowRole b) {
    bool has_own_looks = a.kind == FORCE_APPLIED || a.kind == FORCE_INERTIAL;
    return a.kind == b.kind && a.component == b.component &&
           (!has_own_looks || a.source == b.source);
}

/* Those that the author gave to a force: NULL for no label. */
const char *role_label(const Figure *figure, ArrowRole role);
Paint role_paint(const Figure *figure, ArrowRole role, Paint otherwise);

typedef void ReadingHandler(void *context, Reading reading);

/* Hands over each arrow that is long enough to draw. `styles` has one of each kind. */
void arrows_read(const Figure *figure, const ArrowStyle *styles, const Frame *frame,
                 ReadingHandler *handle, void *context);

#endif

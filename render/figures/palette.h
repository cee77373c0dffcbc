/* The colours of a figure, for a light theme and a dark one. */
#ifndef MOONPHYS_RENDER_PALETTE_H
#define MOONPHYS_RENDER_PALETTE_H

#include "drawing/node.h"
#include <scene/description.h>

typedef enum Hue { BLUE, ORANGE, GREEN, VERMILION, PURPLE, SKY, HUE_COUNT } Hue;

typedef struct Palette {
    SceneTheme theme; /* `auto` only if there are really two themes */
    Paint paper, ink;
    Paint hues[HUE_COUNT];
    Paint violet; /* for applied forces, since the other arrows have taken the hues */
} Palette;

/* The paints of one body. */
typedef struct Coat {
    Paint fill, outline;
    Paint hue;     /* for what belongs to the body: its trail, its ghosts and its curve in a plot */
    bool is_given; /* by the author */
} Coat;

/* Shades, as the share of ink in paper. */
#define SHADE_RULE 0.1
#define SHADE_GROUND 0.12
#define SHADE_HATCH 0.34
#define SHADE_STEEL 0.62
#define SHADE_MUTED 0.74

#define NO_PAINT ((Paint){{0, 0, 0, 0}, {0, 0, 0, 0}})

Palette palette_choose(const SceneView *view);
Paint palette_shade(const Palette *palette, double ink_share);

/* For one of several runs: a hue each while those last, and otherwise a step along a ramp. */
Paint palette_of_run(const Palette *palette, int index, int count);

/* Paper or ink, whichever is easier to read on `ground`. */
Paint palette_contrast(const Palette *palette, Paint ground);

/* A hue made fit for small letters. */
Paint palette_lettering(const Palette *palette, Paint hue);

/* For a line or a text: the author's colour, lightened where a dark theme that the author may never
 * have seen would lose it; or `otherwise` when none was given. */
Paint palette_line(const Palette *palette, SceneColor color, Paint otherwise);

Coat coat_of_hue(const Palette *palette, Paint hue);
Coat coat_of_shade(const Palette *palette, double ink_share);
Coat coat_of_color(const Palette *palette, SceneColor color);

/* The author's colour, the same in both themes, or `otherwise` when none was given. */
Paint paint_given_or(SceneColor color, Paint otherwise);

/* It keeps the opacity of `from`. */
Paint paint_mix(Paint from, Paint to, double share);

Paint paint_faded(Paint paint, double opacity);
bool paint_equals(Paint a, Paint b);

#endif

#include "palette.h"

#include "support/rounding.h"
#include <string.h>

#define RGB(hex)                                                                                   \
    { (hex) >> 16, (hex) >> 8 & 0xff, (hex)&0xff, OPAQUE }

/* The light hues are Okabe and Ito's, which stay apart in the common kinds of colour blindness.
 * The dark ones are the same, brightened. Paper and ink match the page's. */
static const Palette BOTH_THEMES = {
    .theme = SCENE_THEME_AUTO,
    .paper = {RGB(0xffffff), RGB(0x14181e)},
    .ink = {RGB(0x1f2630), RGB(0xe4e8ee)},
    .hues = {[BLUE] = {RGB(0x0072b2), RGB(0x3d9be0)},
             [ORANGE] = {RGB(0xe69f00), RGB(0xf5b529)},
             [GREEN] = {RGB(0x009e73), RGB(0x1fbd91)},
             [VERMILION] = {RGB(0xd55e00), RGB(0xf0742a)},
             [PURPLE] = {RGB(0xcc79a7), RGB(0xde8fbb)},
             [SKY] = {RGB(0x56b4e9), RGB(0x9fdaf9)}},
    .violet = {RGB(0x7340c4), RGB(0xb596f8)},
};

#define HUE_IN_LIGHT_FILL 0.5
#define HUE_IN_DARK_FILL 0.68
#define INK_IN_OUTLINE 0.18
#define INK_IN_GIVEN_OUTLINE 0.4
#define INK_IN_LETTERING 0.3

/* A label must be legible on its body awake and dimmed, so it is chosen for halfway between. */
#define LABELLED_OPACITY ((1 + DIMMED_OPACITY) / 2)

/* The least contrast with the paper, as a share of the ink's. */
#define LINE_CONTRAST 0.35
#define LETTERING_CONTRAST 0.55

/* From 0 to 255, with the weights of ITU-R BT.601. */
static double brightness(Color color) {
    return 0.299 * color.red + 0.587 * color.green + 0.114 * color.blue;
}

static bool is_dark(Color color) {
    return brightness(color) < OPAQUE / 2.0;
}

static uint8_t mix_level(uint8_t from, uint8_t to, double share) {
    return (uint8_t)nearest_whole(lerp(from, to, share));
}

static Color mix_color(Color from, Color to, double share) {
    return (Color){mix_level(from.red, to.red, share), mix_level(from.green, to.green, share),
                   mix_level(from.blue, to.blue, share), from.alpha};
}

static void settle(Paint *paint, SceneTheme theme) {
    Color color = theme == SCENE_THEME_DARK ? paint->dark : paint->usual;
    *paint = (Paint){color, color};
}

Palette palette_choose(const SceneView *view) {
    Palette palette = BOTH_THEMES;
    palette.theme = view->theme;
    if (view->background.given && view->background.alpha > OPAQUE / 2) {
        palette.paper = paint_faded(paint_given_or(view->background, palette.paper), 1);
        palette.theme = is_dark(palette.paper.usual) ? SCENE_THEME_DARK : SCENE_THEME_LIGHT;
    }
    if (palette.theme != SCENE_THEME_AUTO) {
        settle(&palette.paper, palette.theme);
        settle(&palette.ink, palette.theme);
        settle(&palette.violet, palette.theme);
        for (int hue = 0; hue < HUE_COUNT; hue++) {
            settle(&palette.hues[hue], palette.theme);
        }
    }
    return palette;
}

Paint palette_shade(const Palette *palette, double ink_share) {
    return paint_mix(palette->paper, palette->ink, ink_share);
}

Paint palette_of_run(const Palette *palette, int index, int count) {
    static const Hue RAMP[] = {BLUE, GREEN, ORANGE, VERMILION, PURPLE};
    enum { STEPS = COUNT_OF(RAMP) - 1 };
    if (count <= HUE_COUNT) {
        return palette->hues[index];
    }
    double along = (double)index * STEPS / (count - 1);
    int step = (int)min_of(along, STEPS - 1);
    return paint_mix(palette->hues[RAMP[step]], palette->hues[RAMP[step + 1]], along - step);
}

static Color contrast(Color ground, Color paper, Color ink) {
    double level = brightness(mix_color(paper, ground, LABELLED_OPACITY * ground.alpha / OPAQUE));
    return fabs(brightness(paper) - level) > fabs(brightness(ink) - level) ? paper : ink;
}

Paint palette_contrast(const Palette *palette, Paint ground) {
    return (Paint){contrast(ground.usual, palette->paper.usual, palette->ink.usual),
                   contrast(ground.dark, palette->paper.dark, palette->ink.dark)};
}

/* Adds as much ink as gives a colour the least contrast. */
static Color stand_out(Color color, Color paper, Color ink, double least) {
    double contrast_now =
        (brightness(color) - brightness(paper)) / (brightness(ink) - brightness(paper));
    return contrast_now < least ? mix_color(color, ink, (least - contrast_now) / (1 - contrast_now))
                                : color;
}

Paint palette_lettering(const Palette *palette, Paint hue) {
    Paint paint = paint_mix(hue, palette->ink, INK_IN_LETTERING);
    return (Paint){
        stand_out(paint.usual, palette->paper.usual, palette->ink.usual, LETTERING_CONTRAST),
        stand_out(paint.dark, palette->paper.dark, palette->ink.dark, LETTERING_CONTRAST)};
}

Paint palette_line(const Palette *palette, SceneColor color, Paint otherwise) {
    Paint paint = paint_given_or(color, otherwise);
    if (color.given && palette->theme == SCENE_THEME_AUTO) {
        paint.dark = stand_out(paint.dark, palette->paper.dark, palette->ink.dark, LINE_CONTRAST);
    }
    return paint;
}

static Color fill_of(Color paper, Color hue) {
    return mix_color(paper, hue, is_dark(paper) ? HUE_IN_DARK_FILL : HUE_IN_LIGHT_FILL);
}

Coat coat_of_hue(const Palette *palette, Paint hue) {
    Paint fill = {fill_of(palette->paper.usual, hue.usual), fill_of(palette->paper.dark, hue.dark)};
    return (Coat){fill, paint_mix(hue, palette->ink, INK_IN_OUTLINE), hue, false};
}

Coat coat_of_shade(const Palette *palette, double ink_share) {
    Paint steel = palette_shade(palette, SHADE_STEEL);
    return (Coat){palette_shade(palette, ink_share), steel, steel, false};
}

/* The outline leans toward the ink, so that even the paper's own colour can be seen. */
Coat coat_of_color(const Palette *palette, SceneColor color) {
    Paint fill = paint_given_or(color, palette->ink);
    Paint hue = color.alpha > 0 ? paint_faded(palette_line(palette, color, fill), 1) : palette->ink;
    return (Coat){fill, paint_mix(hue, palette->ink, INK_IN_GIVEN_OUTLINE), hue, true};
}

Paint paint_given_or(SceneColor color, Paint otherwise) {
    Color given = {color.red, color.green, color.blue, color.alpha};
    return color.given ? (Paint){given, given} : otherwise;
}

Paint paint_mix(Paint from, Paint to, double share) {
    return (Paint){mix_color(from.usual, to.usual, share), mix_color(from.dark, to.dark, share)};
}

Paint paint_faded(Paint paint, double opacity) {
    paint.usual.alpha = mix_level(0, OPAQUE, opacity);
    paint.dark.alpha = paint.usual.alpha;
    return paint;
}

bool paint_equals(Paint a, Paint b) {
    return memcmp(&a, &b, sizeof a) == 0;
}

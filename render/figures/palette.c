#include "palette.h"

#include "support/rounding.h"
#include <string.h>

#define OPAQUE 255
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
};

#define HUE_IN_FILL 0.5
#define INK_IN_OUTLINE 0.18
#define INK_IN_GIVEN_OUTLINE 0.4
#define INK_IN_LETTERING 0.35

/* From 0 to 255, with the weights of ITU-R BT.601. */
static double brightness(Color color) {
    return 0.299 * color.red + 0.587 * color.green + 0.114 * color.blue;
}

static bool is_dark(Color color) {
    return brightness(color) < OPAQUE / 2.0;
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
        if (view->theme == SCENE_THEME_AUTO) {
            palette.theme = is_dark(palette.paper.usual) ? SCENE_THEME_DARK : SCENE_THEME_LIGHT;
        }
    }
    if (palette.theme != SCENE_THEME_AUTO) {
        settle(&palette.paper, palette.theme);
        settle(&palette.ink, palette.theme);
        for (int hue = 0; hue < HUE_COUNT; hue++) {
            settle(&palette.hues[hue], palette.theme);
        }
    }
    return palette;
}

Paint palette_shade(const Palette *palette, double ink_share) {
    return paint_mix(palette->paper, palette->ink, ink_share);
}

static Color contrast(Color ground, Color paper, Color ink) {
    double level = brightness(ground.alpha > OPAQUE / 2 ? ground : paper);
    return fabs(brightness(paper) - level) > fabs(brightness(ink) - level) ? paper : ink;
}

Paint palette_contrast(const Palette *palette, Paint ground) {
    return (Paint){contrast(ground.usual, palette->paper.usual, palette->ink.usual),
                   contrast(ground.dark, palette->paper.dark, palette->ink.dark)};
}

Paint palette_lettering(const Palette *palette, Paint hue) {
    return paint_mix(hue, palette->ink, INK_IN_LETTERING);
}

Coat coat_of_hue(const Palette *palette, Paint hue) {
    return (Coat){paint_mix(palette->paper, hue, HUE_IN_FILL),
                  paint_mix(hue, palette->ink, INK_IN_OUTLINE), hue};
}

Coat coat_of_shade(const Palette *palette, double ink_share) {
    Paint steel = palette_shade(palette, SHADE_STEEL);
    return (Coat){palette_shade(palette, ink_share), steel, steel};
}

/* The outline leans toward the ink, so that even the paper's own colour can be seen. */
Coat coat_of_color(const Palette *palette, SceneColor color) {
    Paint fill = paint_given_or(color, palette->ink);
    Paint hue = color.alpha > 0 ? paint_faded(fill, 1) : palette->ink;
    return (Coat){fill, paint_mix(hue, palette->ink, INK_IN_GIVEN_OUTLINE), hue};
}

Paint paint_given_or(SceneColor color, Paint otherwise) {
    Color given = {color.red, color.green, color.blue, color.alpha};
    return color.given ? (Paint){given, given} : otherwise;
}

static uint8_t mix_level(uint8_t from, uint8_t to, double share) {
    return (uint8_t)nearest_whole(from + (to - from) * share);
}

static Color mix_color(Color from, Color to, double share) {
    return (Color){mix_level(from.red, to.red, share), mix_level(from.green, to.green, share),
                   mix_level(from.blue, to.blue, share), from.alpha};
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

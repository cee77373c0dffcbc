/* Colours as CSS writes them: a name, #hex, rgb() or hsl(). */
#include "values/reading.h"
#include <base/elementary.h>
#include <base/numeral.h>
#include <base/suggest.h>

enum { FULL = 255, CHANNELS = 4, ALPHA = 3 };

/* The named colours of CSS Color Module Level 4, as 0xRRGGBB. */
// clang-format off
static const Word COLOR_NAMES[] = {
    {"aliceblue", 0xf0f8ff}, {"antiquewhite", 0xfaebd7}, {"aqua", 0x00ffff},
    {"aquamarine", 0x7fffd4}, {"azure", 0xf0ffff}, {"beige", 0xf5f5dc}, {"bisque", 0xffe4c4},
    {"black", 0x000000}, {"blanchedalmond", 0xffebcd}, {"blue", 0x0000ff}, {"blueviolet", 0x8a2be2},
    {"brown", 0xa52a2a}, {"burlywood", 0xdeb887}, {"cadetblue", 0x5f9ea0}, {"chartreuse", 0x7fff00},
    {"chocolate", 0xd2691e}, {"coral", 0xff7f50}, {"cornflowerblue", 0x6495ed},
    {"cornsilk", 0xfff8dc}, {"crimson", 0xdc143c}, {"cyan", 0x00ffff}, {"darkblue", 0x00008b},
    {"darkcyan", 0x008b8b}, {"darkgoldenrod", 0xb8860b}, {"darkgray", 0xa9a9a9},
    {"darkgreen", 0x006400}, {"darkgrey", 0xa9a9a9}, {"darkkhaki", 0xbdb76b},
    {"darkmagenta", 0x8b008b}, {"darkolivegreen", 0x556b2f}, {"darkorange", 0xff8c00},
    {"darkorchid", 0x9932cc}, {"darkred", 0x8b0000}, {"darksalmon", 0xe9967a},
    {"darkseagreen", 0x8fbc8f}, {"darkslateblue", 0x483d8b}, {"darkslategray", 0x2f4f4f},
    {"darkslategrey", 0x2f4f4f}, {"darkturquoise", 0x00ced1}, {"darkviolet", 0x9400d3},
    {"deeppink", 0xff1493}, {"deepskyblue", 0x00bfff}, {"dimgray", 0x696969}, {"dimgrey", 0x696969},
    {"dodgerblue", 0x1e90ff}, {"firebrick", 0xb22222}, {"floralwhite", 0xfffaf0},
    {"forestgreen", 0x228b22}, {"fuchsia", 0xff00ff}, {"gainsboro", 0xdcdcdc},
    {"ghostwhite", 0xf8f8ff}, {"gold", 0xffd700}, {"goldenrod", 0xdaa520}, {"gray", 0x808080},
    {"green", 0x008000}, {"greenyellow", 0xadff2f}, {"grey", 0x808080}, {"honeydew", 0xf0fff0},
    {"hotpink", 0xff69b4}, {"indianred", 0xcd5c5c}, {"indigo", 0x4b0082}, {"ivory", 0xfffff0},
    {"khaki", 0xf0e68c}, {"lavender", 0xe6e6fa}, {"lavenderblush", 0xfff0f5},
    {"lawngreen", 0x7cfc00}, {"lemonchiffon", 0xfffacd}, {"lightblue", 0xadd8e6},
    {"lightcoral", 0xf08080}, {"lightcyan", 0xe0ffff}, {"lightgoldenrodyellow", 0xfafad2},
    {"lightgray", 0xd3d3d3}, {"lightgreen", 0x90ee90}, {"lightgrey", 0xd3d3d3},
    {"lightpink", 0xffb6c1}, {"lightsalmon", 0xffa07a}, {"lightseagreen", 0x20b2aa},
    {"lightskyblue", 0x87cefa}, {"lightslategray", 0x778899}, {"lightslategrey", 0x778899},
    {"lightsteelblue", 0xb0c4de}, {"lightyellow", 0xffffe0}, {"lime", 0x00ff00},
    {"limegreen", 0x32cd32}, {"linen", 0xfaf0e6}, {"magenta", 0xff00ff}, {"maroon", 0x800000},
    {"mediumaquamarine", 0x66cdaa}, {"mediumblue", 0x0000cd}, {"mediumorchid", 0xba55d3},
    {"mediumpurple", 0x9370db}, {"mediumseagreen", 0x3cb371}, {"mediumslateblue", 0x7b68ee},
    {"mediumspringgreen", 0x00fa9a}, {"mediumturquoise", 0x48d1cc}, {"mediumvioletred", 0xc71585},
    {"midnightblue", 0x191970}, {"mintcream", 0xf5fffa}, {"mistyrose", 0xffe4e1},
    {"moccasin", 0xffe4b5}, {"navajowhite", 0xffdead}, {"navy", 0x000080}, {"oldlace", 0xfdf5e6},
    {"olive", 0x808000}, {"olivedrab", 0x6b8e23}, {"orange", 0xffa500}, {"orangered", 0xff4500},
    {"orchid", 0xda70d6}, {"palegoldenrod", 0xeee8aa}, {"palegreen", 0x98fb98},
    {"paleturquoise", 0xafeeee}, {"palevioletred", 0xdb7093}, {"papayawhip", 0xffefd5},
    {"peachpuff", 0xffdab9}, {"peru", 0xcd853f}, {"pink", 0xffc0cb}, {"plum", 0xdda0dd},
    {"powderblue", 0xb0e0e6}, {"purple", 0x800080}, {"rebeccapurple", 0x663399}, {"red", 0xff0000},
    {"rosybrown", 0xbc8f8f}, {"royalblue", 0x4169e1}, {"saddlebrown", 0x8b4513},
    {"salmon", 0xfa8072}, {"sandybrown", 0xf4a460}, {"seagreen", 0x2e8b57}, {"seashell", 0xfff5ee},
    {"sienna", 0xa0522d}, {"silver", 0xc0c0c0}, {"skyblue", 0x87ceeb}, {"slateblue", 0x6a5acd},
    {"slategray", 0x708090}, {"slategrey", 0x708090}, {"snow", 0xfffafa}, {"springgreen", 0x00ff7f},
    {"steelblue", 0x4682b4}, {"tan", 0xd2b48c}, {"teal", 0x008080}, {"thistle", 0xd8bfd8},
    {"tomato", 0xff6347}, {"turquoise", 0x40e0d0}, {"violet", 0xee82ee}, {"wheat", 0xf5deb3},
    {"white", 0xffffff}, {"whitesmoke", 0xf5f5f5}, {"yellow", 0xffff00}, {"yellowgreen", 0x9acd32}, {0}};
// clang-format on

static SceneColor color_of(const double channels[CHANNELS]) {
    return (SceneColor){true, (uint8_t)round(channels[0]), (uint8_t)round(channels[1]),
                        (uint8_t)round(channels[2]), (uint8_t)round(channels[ALPHA])};
}

static bool read_hex(Span digits, SceneColor *color) {
    size_t length = span_length(digits);
    if (length != 3 && length != 4 && length != 6 && length != 8) {
        return false;
    }
    size_t width = length > CHANNELS ? 2 : 1;
    double channels[CHANNELS] = {0, 0, 0, length % 3 == 0 ? FULL : 0};
    for (size_t i = 0; i < length; i++) {
        char digit = lower_case(digits.start[i]);
        if (!is_one_of(digit, "0123456789abcdef")) {
            return false;
        }
        int value = is_digit(digit) ? digit - '0' : digit - 'a' + 10;
        channels[i / width] = width == 1 ? 0x11 * value : 0x10 * channels[i / width] + value;
    }
    *color = color_of(channels);
    return true;
}

/* From hue in degrees, and saturation and lightness out of 100, by the formula in CSS. */
static void hsl_to_rgb(double channels[CHANNELS]) {
    static const double HUE_OFFSETS[] = {0, 8, 4};
    double hue = channels[0];
    double lightness = channels[2] / 100;
    double swing = channels[1] / 100 * min_of(lightness, 1 - lightness);
    for (int i = 0; i < ALPHA; i++) {
        double sector = floored_remainder(HUE_OFFSETS[i] + hue / 30, 12);
        channels[i] = FULL * (lightness - swing * clamp(min_of(sector - 3, 9 - sector), -1, 1));
    }
}

/* `most` is what 100% stands for, or 0 where any number will do. */
static bool take_channel(Reading *reading, Span item, double most, double *channel) {
    Span rest = item;
    if (span_peek(rest) == '{') {
        if (!take_arithmetic(reading, &rest, channel)) {
            return false;
        }
    } else {
        Span numeral = take_numeral(&rest);
        *channel = span_is_empty(numeral) ? NAN : numeral_value(numeral, 0);
    }
    if (most > 0 && span_take(&rest, "%")) {
        *channel = *channel * most / 100;
    }
    if (span_is_empty(rest) && isfinite(*channel) &&
        (most == 0 || (*channel >= 0 && *channel <= most))) {
        return true;
    }
    return reading_fail(reading, item, "this part of the colour must be a number from 0 to %d",
                        most > 0 ? (int)most : 360);
}

static bool read_function(Reading *reading, Span arguments, bool is_hsl, SceneColor *color) {
    const double most[CHANNELS] = {is_hsl ? 0 : FULL, is_hsl ? 100 : FULL, is_hsl ? 100 : FULL, 1};
    double channels[CHANNELS] = {0, 0, 0, 1};
    int count = 0;
    Span item = span_take_item(&arguments);
    for (; count < CHANNELS && !span_is_empty(item); count++) {
        if (!take_channel(reading, item, most[count], &channels[count])) {
            return false;
        }
        item = span_take_item(&arguments);
    }
    if (count < ALPHA || !span_is_empty(item)) {
        return reading_fail(reading, reading->entry->text,
                            "this colour takes three numbers, and a fourth for opacity");
    }
    if (is_hsl) {
        hsl_to_rgb(channels);
    }
    channels[ALPHA] *= FULL;
    *color = color_of(channels);
    return true;
}

static bool fail_for_color(Reading *reading, Span text) {
    Arena *arena = &reading->loader->arena;
    Suggestion suggestion = suggestion_for(text);
    for (const Word *known = COLOR_NAMES; known->name; known++) {
        suggestion_offer(&suggestion, span_of(known->name));
    }
    SceneColor unused = {0};
    if (read_hex(text, &unused)) {
        suggestion.best = span_of(arena_format(arena, "#%.*s", SHOWN(text)));
    }
    return reading_fail(
        reading, text, "unknown colour '%.*s'; %s", SHOWN(text),
        suggestion_or(
            arena, &suggestion,
            "write a CSS name such as teal, or #e44, rgb(238, 68, 68) or hsl(0, 80, 60)"));
}

bool read_color(Reading *reading, Value *value) {
    Span text = reading->entry->text;
    const Word *named = word_find(COLOR_NAMES, text);
    if (named) {
        uint32_t bits = (uint32_t)named->value;
        value->color =
            (SceneColor){true, (uint8_t)(bits >> 16), (uint8_t)(bits >> 8), (uint8_t)bits, FULL};
        return true;
    }
    if (span_is(text, "none") || span_is(text, "transparent")) {
        value->color = (SceneColor){.given = true};
        return true;
    }
    Span rest = text;
    if (span_take(&rest, "#")) {
        return read_hex(rest, &value->color) || fail_for_color(reading, text);
    }
    Span function = span_take_name(&rest, "");
    bool is_hsl = span_is(function, "hsl") || span_is(function, "hsla");
    bool is_rgb = span_is(function, "rgb") || span_is(function, "rgba");
    span_skip_space(&rest);
    if ((is_hsl || is_rgb) && span_take(&rest, "(") && rest.end[-1] == ')') {
        return read_function(reading, (Span){rest.start, rest.end - 1}, is_hsl, &value->color);
    }
    return fail_for_color(reading, text);
}

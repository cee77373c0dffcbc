#include "values/color.h"

#include "values/color_names.h"
#include "values/scope.h"
#include <base/elementary.h>
#include <base/numeral.h>
#include <base/suggest.h>

enum { FULL = 255, CHANNELS = 4, ALPHA = 3 };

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

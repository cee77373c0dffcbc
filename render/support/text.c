#include "text.h"

#include "rounding.h"
#include <base/decimal.h>
#include <stdint.h>
#include <string.h>

/* Doubles count in ones up to a little beyond this. */
#define LARGEST_WHOLE 9e15

const char *text_string(const Text *text) {
    return text->length > 0 ? text->chars : "";
}

void text_clear(Text *text) {
    text->length = 0;
}

void text_add(Text *text, const char *string) {
    text_add_bytes(text, string, strlen(string));
}

bool text_reserve(Text *text, size_t length) {
    bool has_room = ARENA_RESERVE(text->arena, text->chars, text->length + length + 1);
    text->capacity = arena_capacity(text->chars);
    return has_room;
}

void text_add_bytes(Text *text, const char *bytes, size_t length) {
    if (text_reserve(text, length)) {
        memcpy(text->chars + text->length, bytes, length);
        text->length += length;
        text->chars[text->length] = '\0';
    }
}

void text_add_exact(Text *text, double number) {
    char digits[DECIMAL_CAPACITY];
    text_add_bytes(text, digits, decimal_print(number == 0 ? 0 : number, digits));
}

void text_add_number(Text *text, double number, int decimals) {
    double scaled = nearest_whole(fabs(number) * power_of_ten(decimals));
    if (!(scaled < LARGEST_WHOLE) || decimals > DBL_DIG) {
        text_add_exact(text, isfinite(number) ? number : 0);
        return;
    }
    uint64_t rest = (uint64_t)scaled;
    while (decimals > 0 && rest % 10 == 0) {
        rest /= 10;
        decimals--;
    }
    char digits[DECIMAL_CAPACITY];
    size_t start = sizeof digits;
    for (int place = 0; rest > 0 || place <= decimals; place++) {
        if (place > 0 && place == decimals) {
            digits[--start] = '.';
        }
        digits[--start] = (char)('0' + rest % 10);
        rest /= 10;
    }
    if (number < 0 && scaled > 0) {
        digits[--start] = '-';
    }
    text_add_bytes(text, digits + start, sizeof digits - start);
}

static void add_raised(Text *text, int number) {
    static const char *const DIGITS[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    if (number >= 10) {
        add_raised(text, number / 10);
    }
    text_add(text, DIGITS[number % 10]);
}

void text_add_power_of_ten(Text *text, int exponent) {
    text_add(text, exponent < 0 ? "×10⁻" : "×10");
    add_raised(text, exponent < 0 ? -exponent : exponent);
}

void text_add_pattern(Text *text, const char *pattern, const double *numbers, int decimals) {
    for (const char *slot = strchr(pattern, '$'); slot; slot = strchr(pattern, '$')) {
        text_add_bytes(text, pattern, (size_t)(slot - pattern));
        text_add_number(text, *numbers++, decimals);
        pattern = slot + 1;
    }
    text_add(text, pattern);
}

/* Growing text, and numbers in it that are the same in every locale. */
#ifndef MOONPHYS_RENDER_TEXT_H
#define MOONPHYS_RENDER_TEXT_H

#include <base/arena.h>
#include <base/span.h>

/* Start with `{.arena = ...}`. Once that is exhausted, additions may be dropped. */
typedef struct Text {
    Arena *arena;
    char *chars;
    size_t length, capacity;
} Text;

/* Never NULL. It lasts until the text next changes. */
const char *text_string(const Text *text);

void text_clear(Text *text);
void text_add(Text *text, const char *string);
void text_add_bytes(Text *text, const char *bytes, size_t length);

/* Makes room for that many more bytes, and a terminator. */
bool text_reserve(Text *text, size_t length);

static inline void text_add_byte(Text *text, char byte) {
    if (text->length + 1 < text->capacity || text_reserve(text, 1)) {
        char *end = text->chars + text->length++;
        end[0] = byte;
        end[1] = '\0';
    }
}

/* Rounds to at most `decimals` places, and drops the zeros at the end. */
void text_add_number(Text *text, double number, int decimals);

/* As "×10⁻⁶". */
void text_add_power_of_ten(Text *text, int exponent);

/* With the fewest digits that read back to the same bits. */
void text_add_exact(Text *text, double number);

/* Adds a pattern in which each `$` stands for the next of `numbers`. */
void text_add_pattern(Text *text, const char *pattern, const double *numbers, int decimals);

/* Enough to keep rounding far below the tolerance of any track. */
#define PIXEL_DECIMALS 3

#define TEXT_DRAW(text, pattern, ...)                                                              \
    text_add_pattern(text, pattern, (const double[]){__VA_ARGS__}, PIXEL_DECIMALS)

#endif

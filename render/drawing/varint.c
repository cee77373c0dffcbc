#include "varint.h"

#include <string.h>

enum { DIGIT_BITS = 5, MORE_FOLLOWS = 1 << DIGIT_BITS };

static const char ALPHABET[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

void varint_add(Text *text, uint64_t number) {
    for (; number >= MORE_FOLLOWS; number >>= DIGIT_BITS) {
        text_add_byte(text, ALPHABET[MORE_FOLLOWS + number % MORE_FOLLOWS]);
    }
    text_add_byte(text, ALPHABET[number]);
}

void varint_add_signed(Text *text, int64_t number) {
    varint_add(text, (uint64_t)(number < 0 ? -2 * number - 1 : 2 * number));
}

uint64_t varint_read(const Text *text, size_t *offset) {
    uint64_t number = 0;
    uint64_t digit = MORE_FOLLOWS;
    for (int shift = 0; digit >= MORE_FOLLOWS; shift += DIGIT_BITS) {
        digit = (uint64_t)(strchr(ALPHABET, text->chars[(*offset)++]) - ALPHABET);
        number |= digit % MORE_FOLLOWS << shift;
    }
    return number;
}

int64_t varint_read_signed(const Text *text, size_t *offset) {
    int64_t folded = (int64_t)varint_read(text, offset);
    return folded % 2 == 0 ? folded / 2 : -(folded + 1) / 2;
}

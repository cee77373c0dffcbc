/* UTF-8, checked, for the stand-ins. */
#ifndef MOONPHYS_STAND_IN_UTF8_H
#define MOONPHYS_STAND_IN_UTF8_H

#include <base/span.h>

#define NO_CHARACTER UINT32_MAX
#define UTF8_MOST_BYTES 4

static inline bool is_surrogate(uint32_t code) {
    return code >= 0xd800 && code <= 0xdfff;
}

/* NO_CHARACTER unless they are the two halves of one, in order. */
static inline uint32_t join_surrogates(uint32_t high, uint32_t low) {
    bool is_pair = high >> 10 == 0xd800 >> 10 && low >> 10 == 0xdc00 >> 10;
    return is_pair ? 0x10000 + ((high & 0x3ff) << 10) + (low & 0x3ff) : NO_CHARACTER;
}

static inline size_t utf8_length(uint32_t code) {
    return 1U + (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
}

/* Returns the end of what it wrote. */
static inline char *utf8_put(char *to, uint32_t code) {
    static const unsigned char LEADS[] = {0, 0, 0xc0, 0xe0, 0xf0};
    size_t length = utf8_length(code);
    for (size_t i = length - 1; i > 0; i--, code >>= 6) {
        to[i] = (char)(0x80 | (code & 0x3f));
    }
    to[0] = (char)(LEADS[length] | code);
    return to + length;
}

/* Takes nothing and gives NO_CHARACTER unless a valid one comes next. */
static inline uint32_t utf8_take(Span *rest) {
    unsigned char lead = (unsigned char)span_peek(*rest);
    size_t length = 1U + (lead >= 0xc0) + (lead >= 0xe0) + (lead >= 0xf0);
    if (length > span_length(*rest) || lead > 0xf4) {
        return NO_CHARACTER;
    }
    uint32_t code = length == 1 ? lead : lead & (0x7fU >> length);
    for (size_t i = 1; i < length; i++) {
        if (!is_continuation_byte(rest->start[i])) {
            return NO_CHARACTER;
        }
        code = code << 6 | (rest->start[i] & 0x3fU);
    }
    if (utf8_length(code) != length || is_surrogate(code) || code > 0x10ffff) {
        return NO_CHARACTER;
    }
    rest->start += length;
    return code;
}

#endif

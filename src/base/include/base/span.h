/* Stretches of UTF-8 text, and character classes that ignore the locale. */
#ifndef MOONPHYS_SPAN_H
#define MOONPHYS_SPAN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

typedef struct Span {
    const char *start, *end;
} Span;

/* The arguments for a "%.*s" in a message. */
#define SHOWN(span) span_shown_length(span), (span).start

static inline size_t span_length(Span span) {
    return (size_t)(span.end - span.start);
}

static inline bool span_is_empty(Span span) {
    return span.start == span.end;
}

/* The first byte, or 0 if there is none. */
static inline char span_peek(Span span) {
    return (char)(span_is_empty(span) ? 0 : *span.start);
}

static inline bool is_space(char byte) {
    return byte == ' ' || byte == '\n';
}

static inline bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

static inline char lower_case(char byte) {
    return (char)(byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte);
}

static inline bool is_ascii_letter(char byte) {
    return lower_case(byte) >= 'a' && lower_case(byte) <= 'z';
}

/* Printable ASCII, which most of a file is, and which needs no decoding. */
static inline bool is_plain_byte(char byte) {
    return byte >= ' ' && byte <= '~';
}

static inline bool is_continuation_byte(char byte) {
    return ((unsigned char)byte & 0xc0) == 0x80;
}

/* Whether `byte` is in `set`. Unlike with strchr, 0 never is. */
static inline bool is_one_of(char byte, const char *set) {
    for (; *set; set++) {
        if (*set == byte) {
            return true;
        }
    }
    return false;
}

/* Whether a character is in a table of ranges, each from its first to its last. */
#define IS_IN_RANGES(code, ranges) is_in_ranges(code, ranges, COUNT_OF(ranges))
bool is_in_ranges(uint32_t code, const uint32_t ranges[][2], size_t count);

Span span_of(const char *text);
Span span_trim(Span span);
int span_shown_length(Span span);

/* These two ignore ASCII letter case. */
bool span_matches(Span a, Span b);

static inline bool span_is(Span span, const char *word) {
    while (*word && lower_case(span_peek(span)) == lower_case(*word)) {
        span.start++;
        word++;
    }
    return !*word && span_is_empty(span);
}

/* The first byte that is in `set`, or the span's end. */
static inline const char *span_find(Span span, const char *set) {
    while (!span_is_empty(span) && !is_one_of(*span.start, set)) {
        span.start++;
    }
    return span.start;
}

bool span_has(Span span, const char *set);

Span span_first_character(Span span);

/* From here on, each moves the start of `rest` past what it takes. */

static inline void span_skip_space(Span *rest) {
    while (is_space(span_peek(*rest))) {
        rest->start++;
    }
}

static inline bool span_take(Span *rest, const char *prefix) {
    Span after = *rest;
    for (; *prefix; prefix++, after.start++) {
        if (span_peek(after) != *prefix) {
            return false;
        }
    }
    *rest = after;
    return true;
}

uint32_t span_take_character(Span *rest);

/* Letters of any script, digits, and any of `others`. */
Span span_take_name(Span *rest, const char *others);

/* The next item of a list parted by commas or spaces. Brackets keep their contents together. */
Span span_take_item(Span *rest);

#endif

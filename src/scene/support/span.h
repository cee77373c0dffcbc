/* Stretches of UTF-8 text, and character classes that ignore the locale. */
#ifndef MOONPHYS_SCENE_SPAN_H
#define MOONPHYS_SCENE_SPAN_H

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

static inline bool is_continuation_byte(char byte) {
    return ((unsigned char)byte & 0xc0) == 0x80;
}

/* Whether `byte` is in `set`. Unlike with strchr, 0 never is. */
bool is_one_of(char byte, const char *set);

Span span_of(const char *text);
Span span_trim(Span span);
int span_shown_length(Span span);

/* These two ignore ASCII letter case. */
bool span_matches(Span a, Span b);
bool span_is(Span span, const char *word);

/* The first byte that is in `set`, or the span's end. */
const char *span_find(Span span, const char *set);
bool span_has(Span span, const char *set);

/* Each of these moves the start of `rest` past what it takes. */
void span_skip_space(Span *rest);
bool span_take(Span *rest, const char *prefix);
uint32_t span_take_character(Span *rest);

/* Letters of any script, digits, and any of `others`. */
Span span_take_name(Span *rest, const char *others);

/* The next item of a list parted by commas or spaces. Brackets keep their contents together. */
Span span_take_item(Span *rest);

#endif

#include <base/span.h>

#include <string.h>

/* How much of a user's word a message repeats. */
enum { MOST_BYTES_SHOWN = 80 };

/* Beyond ASCII, the blocks of punctuation, symbols and spaces. All else counts as a letter. */
static const uint32_t NOT_LETTERS[][2] = {
    {0x80, 0xb4},     {0xb6, 0xbf},     {0xd7, 0xd7},     {0xf7, 0xf7},
    {0x2000, 0x200b}, {0x200e, 0x206f}, {0x20a0, 0x20cf}, {0x2190, 0x2bff},
    {0x2e00, 0x2e7f}, {0x3000, 0x3004}, {0x3008, 0x3020}, {0xe000, 0xf8ff},
    {0xfe10, 0xfe6f}, {0xfeff, 0xff65}, {0xffe0, 0xffff}, {0x1f000, 0x1fbff}};

bool is_in_ranges(uint32_t code, const uint32_t ranges[][2], size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (code >= ranges[i][0] && code <= ranges[i][1]) {
            return true;
        }
    }
    return false;
}

Span span_of(const char *text) {
    return (Span){text, text + strlen(text)};
}

Span span_trim(Span span) {
    span_skip_space(&span);
    while (!span_is_empty(span) && is_space(span.end[-1])) {
        span.end--;
    }
    return span;
}

int span_shown_length(Span span) {
    int length = 0;
    while (span.start + length < span.end && span.start[length] != '\n' &&
           (length < MOST_BYTES_SHOWN || is_continuation_byte(span.start[length]))) {
        length++;
    }
    return length;
}

bool span_matches(Span a, Span b) {
    if (span_length(a) != span_length(b)) {
        return false;
    }
    for (size_t i = 0; i < span_length(a); i++) {
        if (lower_case(a.start[i]) != lower_case(b.start[i])) {
            return false;
        }
    }
    return true;
}

bool span_has(Span span, const char *set) {
    return span_find(span, set) != span.end;
}

uint32_t span_take_character(Span *rest) {
    if (span_is_empty(*rest)) {
        return 0;
    }
    uint32_t code = (unsigned char)*rest->start++;
    if (code < 0x80) {
        return code;
    }
    int following = 1 + (code >= 0xe0) + (code >= 0xf0);
    code &= 0x3fU >> following;
    for (; following > 0 && is_continuation_byte(span_peek(*rest)); following--) {
        code = code << 6 | ((unsigned char)*rest->start++ & 0x3fU);
    }
    return code;
}

Span span_first_character(Span span) {
    Span after = span;
    span_take_character(&after);
    return (Span){span.start, after.start};
}

static bool is_name_character(uint32_t code, const char *others) {
    if (code < 0x80) {
        return is_ascii_letter((char)code) || is_digit((char)code) || is_one_of((char)code, others);
    }
    return !IS_IN_RANGES(code, NOT_LETTERS);
}

Span span_take_name(Span *rest, const char *others) {
    const char *start = rest->start;
    for (Span after = *rest; is_name_character(span_take_character(&after), others);) {
        *rest = after;
    }
    return (Span){start, rest->start};
}

/* Quotes part items too, so that each name of a list may have its own. */
static bool take_separator(Span *rest) {
    if (is_one_of(span_peek(*rest), " \n,\"'")) {
        rest->start++;
        return true;
    }
    return span_take(rest, "“") || span_take(rest, "”");
}

Span span_take_item(Span *rest) {
    while (take_separator(rest)) {
    }
    Span item = {rest->start, rest->start};
    int depth = 0;
    while (!span_is_empty(*rest) && (depth > 0 || !take_separator(rest))) {
        depth += is_one_of(*rest->start, "([{") - is_one_of(*rest->start, ")]}");
        item.end = ++rest->start;
    }
    return item;
}

#include "iconv.h"

#include "utf8.h"
#include <errno.h>
#include <string.h>

typedef enum Encoding { UTF8, UTF16_UNMARKED, UTF16_LITTLE, UTF16_BIG } Encoding;

/* One is open at a time. */
static struct Converter { Encoding encoding; } only_converter;

iconv_t iconv_open(const char *to, const char *from) {
    (void)to;
    only_converter.encoding = strcmp(from, "UTF-8") == 0 ? UTF8 : UTF16_UNMARKED;
    return &only_converter;
}

int iconv_close(iconv_t converter) {
    (void)converter;
    return 0;
}

static uint32_t take_unit(Span *rest, Encoding encoding) {
    if (span_length(*rest) < 2) {
        return NO_CHARACTER;
    }
    uint32_t first = (unsigned char)*rest->start++;
    uint32_t second = (unsigned char)*rest->start++;
    return encoding == UTF16_BIG ? first << 8 | second : second << 8 | first;
}

static uint32_t take_character(Span *rest, Encoding encoding) {
    if (encoding == UTF8) {
        return utf8_take(rest);
    }
    uint32_t unit = take_unit(rest, encoding);
    return is_surrogate(unit) ? join_surrogates(unit, take_unit(rest, encoding)) : unit;
}

size_t iconv(iconv_t converter, char **from, size_t *from_size, char **to, size_t *to_size) {
    Span rest = {*from, *from + *from_size};
    if (converter->encoding == UTF16_UNMARKED) {
        converter->encoding = take_unit(&rest, UTF16_BIG) == 0xfeff ? UTF16_BIG : UTF16_LITTLE;
    }
    while (true) {
        *from_size = span_length(rest);
        *from = (char *)rest.start;
        if (span_is_empty(rest)) {
            return 0;
        }
        uint32_t code = take_character(&rest, converter->encoding);
        if (code == NO_CHARACTER || utf8_length(code) > *to_size) {
            errno = code == NO_CHARACTER ? EILSEQ : E2BIG;
            return (size_t)-1;
        }
        *to = utf8_put(*to, code);
        *to_size -= utf8_length(code);
    }
}

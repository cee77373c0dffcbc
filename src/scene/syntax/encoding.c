/* Bytes as editors save them, to valid UTF-8 with \n line ends and no control characters. */
#include "syntax/syntax.h"
#include <errno.h>
#include <iconv.h>
#include <string.h>

#define REPLACEMENT_CHARACTER "\xef\xbf\xbd"
#define UTF8_BYTE_ORDER_MARK "\xef\xbb\xbf"

/* Bytes of UTF-8 that one byte of input can become. */
enum { MOST_GROWTH = 3 };

/* Converts as much as is text, and leaves the rest in `bytes`. */
static Span convert(Loader *loader, const char *encoding, Span *bytes, char *room, size_t size) {
    char *unread = (char *)bytes->start;
    size_t unread_size = span_length(*bytes);
    char *end = room;
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) {
        loader->arena.exhausted |= errno == ENOMEM;
        loader_error(loader, WHOLE_FILE, "this system's iconv cannot read %s", encoding);
    } else {
        iconv(converter, &unread, &unread_size, &end, &size);
        iconv_close(converter);
    }
    bytes->start = unread;
    return (Span){room, end};
}

/* The last two are no characters at all, and XML cannot hold them. */
static bool is_control(uint32_t code) {
    return (code < ' ' && code != '\t') || (code >= 0x7f && code < 0xa0) || code == 0xfffe ||
           code == 0xffff;
}

static void append(Origin *origin, Span text) {
    memcpy(origin->typed + origin->size, text.start, span_length(text));
    origin->size += span_length(text);
}

/* Adds the mark that stands for something refused, and gives its place. */
static Span append_fault(Origin *origin) {
    const char *place = origin->clean + origin->size;
    append(origin, span_of(REPLACEMENT_CHARACTER));
    return (Span){place, place + 1};
}

/* False if it stops at a code past the end of Unicode, which the iconv of glibc lets through. */
static bool append_tidied(Loader *loader, Origin *origin, Span rest) {
    while (span_take(&rest, UTF8_BYTE_ORDER_MARK)) {
    }
    while (!span_is_empty(rest)) {
        const char *start = rest.start;
        if (is_plain_byte(*start)) {
            origin->typed[origin->size++] = *rest.start++;
            continue;
        }
        uint32_t code = span_take_character(&rest);
        if ((unsigned char)*start > 0xf4 || code > 0x10ffff) {
            return false;
        }
        if (origin->is_file && (code == '\r' || code == '\n')) {
            span_take(&rest, code == '\r' ? "\n" : "");
            append(origin, span_of("\n"));
        } else if (is_control(code)) {
            loader_error(loader, append_fault(origin),
                         "there is a control character (U+%04X) here; delete it", (unsigned)code);
        } else {
            append(origin, (Span){start, rest.start});
        }
    }
    return true;
}

/* One zero in the midst of text is only a control character. */
static bool is_binary(const Loader *loader, Span text, Span unread) {
    bool has_zero =
        memchr(text.start, 0, span_length(text)) || memchr(unread.start, 0, span_length(unread));
    return has_zero && (loader->errors.count > 1 || !span_is_empty(unread) || *text.start == 0);
}

static Origin *decode(Loader *loader, Origin wanted, Span bytes) {
    size_t room = MOST_GROWTH * span_length(bytes) + sizeof REPLACEMENT_CHARACTER;
    wanted.typed = ARENA_NEW(&loader->arena, char, room);
    wanted.clean = ARENA_NEW(&loader->arena, char, room);
    wanted.earlier = loader->origins;
    Origin *origin = ARENA_NEW(&loader->arena, Origin, 1);
    if (!origin) {
        return NULL;
    }
    *origin = wanted;
    loader->origins = origin;

    Span marked = bytes;
    bool is_utf16 =
        origin->is_file && (span_take(&marked, "\xff\xfe") || span_take(&marked, "\xfe\xff"));
    Span text = convert(loader, is_utf16 ? "UTF-16" : "UTF-8", &bytes, origin->clean, room);
    bool is_text = append_tidied(loader, origin, text) && span_is_empty(bytes);
    if (origin->is_file && is_binary(loader, text, is_utf16 ? span_of("") : bytes)) {
        loader->errors = (Messages){0};
        loader_error(loader, WHOLE_FILE,
                     "this is a binary file, or UTF-16 without a byte order mark; a scene is plain "
                     "text, best saved as UTF-8");
        return NULL;
    }
    if (!is_text) {
        loader_error(loader, append_fault(origin), "this text is not UTF-8%s",
                     origin->is_file ? "; save the file with the encoding UTF-8" : "");
        return NULL;
    }
    memcpy(origin->clean, origin->typed, origin->size + 1);
    blank_unusual_spaces(origin);
    return origin;
}

Origin *decode_file(Loader *loader, const char *bytes, size_t size) {
    Origin file = {.name = loader->description.file_name, .is_file = true};
    return decode(loader, file, (Span){bytes, bytes + size});
}

Origin *decode_flag(Loader *loader, const char *flag, const char *text) {
    int errors = loader->errors.count;
    Origin *origin = decode(loader, (Origin){.name = flag}, span_of(text));
    return loader->errors.count == errors && !loader->errors.overflowed ? origin : NULL;
}

#include "syntax/encoding.h"

#include <string.h>

enum {
    NOT_A_CHARACTER = 0x110000,
    REPLACEMENT = 0xfffd,
    BYTE_ORDER_MARK = 0xfeff,
    HIGH_SURROGATES = 0xd800,
    LOW_SURROGATES = 0xdc00,
    PAST_SURROGATES = 0xe000,
    /* Bytes of UTF-8 that one byte of input can become. */
    MOST_GROWTH = 3
};

typedef enum Encoding { UTF8, UTF16_LITTLE, UTF16_BIG } Encoding;

typedef struct Input {
    const unsigned char *at, *end;
    Encoding encoding;
} Input;

/* A character that was refused, and the offset of the mark that stands for it. */
typedef struct Fault {
    size_t offset;
    uint32_t code;
} Fault;

typedef struct Decoded {
    char *text;
    size_t size;
    Fault faults[MAX_MESSAGES + 1];
    size_t fault_count;
    bool has_zero, is_malformed;
} Decoded;

static uint32_t take_utf8(Input *input) {
    static const uint32_t SMALLEST[] = {0, 0x80, 0x800, 0x10000};
    uint32_t lead = *input->at;
    if (lead < 0x80) {
        return *input->at++;
    }
    Span rest = {(const char *)input->at, (const char *)input->end};
    uint32_t code = span_take_character(&rest);
    ptrdiff_t following = (const unsigned char *)rest.start - input->at - 1;
    bool valid = lead >= 0xc2 && lead <= 0xf4 && following == 1 + (lead >= 0xe0) + (lead >= 0xf0) &&
                 code >= SMALLEST[following] && code < NOT_A_CHARACTER &&
                 (code < HIGH_SURROGATES || code >= PAST_SURROGATES);
    input->at += valid ? following + 1 : 1;
    return valid ? code : NOT_A_CHARACTER;
}

static uint32_t take_unit(Input *input) {
    if (input->end - input->at < 2) {
        input->at = input->end;
        return NOT_A_CHARACTER;
    }
    uint32_t first = *input->at++;
    uint32_t second = *input->at++;
    return input->encoding == UTF16_BIG ? first << 8 | second : second << 8 | first;
}

static uint32_t take_utf16(Input *input) {
    uint32_t high = take_unit(input);
    if (high < HIGH_SURROGATES || high >= PAST_SURROGATES) {
        return high;
    }
    uint32_t low = take_unit(input);
    if (high >= LOW_SURROGATES || low < LOW_SURROGATES || low >= PAST_SURROGATES) {
        return NOT_A_CHARACTER;
    }
    return 0x10000 + ((high - HIGH_SURROGATES) << 10) + (low - LOW_SURROGATES);
}

static void put_character(Decoded *decoded, uint32_t code) {
    static const uint32_t LEADS[] = {0, 0xc0, 0xe0, 0xf0};
    int following = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    decoded->text[decoded->size++] = (char)(LEADS[following] | code >> 6 * following);
    while (following-- > 0) {
        decoded->text[decoded->size++] = (char)(0x80 | (code >> 6 * following & 0x3f));
    }
}

/* The last two are no characters at all, and XML cannot hold them. */
static bool is_control(uint32_t code) {
    return (code < ' ' && code != '\t') || (code >= 0x7f && code < 0xa0) || code == 0xfffe ||
           code == 0xffff;
}

static void put_fault(Decoded *decoded, uint32_t code) {
    bool first_malformed = code == NOT_A_CHARACTER && !decoded->is_malformed;
    if (decoded->fault_count < COUNT_OF(decoded->faults) &&
        (code != NOT_A_CHARACTER || first_malformed)) {
        decoded->faults[decoded->fault_count++] = (Fault){decoded->size, code};
    }
    decoded->has_zero |= code == 0;
    decoded->is_malformed |= code == NOT_A_CHARACTER;
    put_character(decoded, REPLACEMENT);
}

static void copy_plain_bytes(Input *input, Decoded *decoded) {
    const unsigned char *end = input->at;
    while (input->encoding == UTF8 && end < input->end && is_plain_byte((char)*end)) {
        end++;
    }
    memcpy(decoded->text + decoded->size, input->at, (size_t)(end - input->at));
    decoded->size += (size_t)(end - input->at);
    input->at = end;
}

static Decoded decode(Arena *arena, Input input, bool has_lines) {
    Decoded decoded = {.text =
                           arena_allocate(arena, MOST_GROWTH * (size_t)(input.end - input.at) + 1)};
    bool follows_return = false;
    while (input.at < input.end) {
        uint32_t code = input.encoding == UTF8 ? take_utf8(&input) : take_utf16(&input);
        if (has_lines && (code == '\r' || code == '\n')) {
            if (code == '\r' || !follows_return) {
                put_character(&decoded, '\n');
            }
        } else if (code == NOT_A_CHARACTER || is_control(code)) {
            put_fault(&decoded, code);
        } else if (code != BYTE_ORDER_MARK || decoded.size > 0) {
            put_character(&decoded, code);
        }
        size_t size = decoded.size;
        copy_plain_bytes(&input, &decoded);
        follows_return = code == '\r' && decoded.size == size;
    }
    return decoded;
}

bool is_unusual_space(uint32_t code) {
    return code == '\t' || code == 0xa0 || (code >= 0x2000 && code <= 0x200b) || code == 0x202f ||
           code == 0x205f || code == 0x2060 || code == 0x3000 || code == BYTE_ORDER_MARK;
}

static void blank_unusual_spaces(char *text, size_t size) {
    for (size_t at = 0; at < size; at++) {
        if (is_plain_byte(text[at]) || is_continuation_byte(text[at])) {
            continue;
        }
        Span rest = {text + at, text + size};
        if (is_unusual_space(span_take_character(&rest))) {
            memset(text + at, ' ', (size_t)(rest.start - (text + at)));
        }
    }
}

static Origin *add_origin(Loader *loader, const char *name, const Decoded *decoded) {
    Span typed = {decoded->text, decoded->text + decoded->size};
    Origin *origin = ARENA_NEW(&loader->arena, Origin, 1);
    *origin = (Origin){.name = name,
                       .typed = typed.start,
                       .clean = arena_copy(&loader->arena, typed),
                       .size = decoded->size,
                       .earlier = loader->origins};
    blank_unusual_spaces(origin->clean, origin->size);
    loader->origins = origin;
    return origin;
}

static void report_faults(Loader *loader, const Origin *origin, const Decoded *decoded) {
    for (size_t i = 0; i < decoded->fault_count; i++) {
        const Fault *fault = &decoded->faults[i];
        Span place = {origin->clean + fault->offset, origin->clean + fault->offset + 1};
        if (fault->code == NOT_A_CHARACTER) {
            loader_error(loader, place, "this text is not UTF-8%s",
                         origin->is_file ? "; save the file with the encoding UTF-8" : "");
        } else {
            loader_error(loader, place, "there is a control character (U+%04X) here; delete it",
                         (unsigned)fault->code);
        }
    }
}

Origin *decode_file(Loader *loader, const unsigned char *bytes, size_t size) {
    Input input = {bytes, bytes + size, UTF8};
    if (size >= 2 && bytes[0] == 0xff && bytes[1] == 0xfe) {
        input.encoding = UTF16_LITTLE;
    } else if (size >= 2 && bytes[0] == 0xfe && bytes[1] == 0xff) {
        input.encoding = UTF16_BIG;
    }
    Decoded decoded = decode(&loader->arena, input, true);
    bool is_binary = decoded.has_zero && (decoded.fault_count > 1 || decoded.faults[0].offset == 0);
    if (is_binary) {
        loader_error(loader, WHOLE_FILE,
                     "this is a binary file, or UTF-16 without a byte order mark; a scene is plain "
                     "text, best saved as UTF-8");
        return NULL;
    }
    Origin *origin = add_origin(loader, loader->description.file_name, &decoded);
    origin->is_file = true;
    report_faults(loader, origin, &decoded);
    return decoded.is_malformed ? NULL : origin;
}

Origin *decode_flag(Loader *loader, const char *flag, const char *text) {
    const unsigned char *bytes = (const unsigned char *)text;
    Decoded decoded = decode(&loader->arena, (Input){bytes, bytes + strlen(text), UTF8}, false);
    Origin *origin = add_origin(loader, flag, &decoded);
    report_faults(loader, origin, &decoded);
    return decoded.fault_count ? NULL : origin;
}

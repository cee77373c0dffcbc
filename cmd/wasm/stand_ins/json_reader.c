/* Reads JSON, and refuses it in Jansson's words and at its columns, which reach the user. */
#include "json_values.h"
#include "utf8.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_DEPTH = 2048, LONGEST_QUOTED = 20 };

/* A token is one of these, or its own character of punctuation. */
enum { TOKEN_END, TOKEN_INVALID, TOKEN_VALUE };

typedef struct Reader {
    json_t *root;
    json_error_t *error;
    const char *start;
    Span rest;
    int token;
    const char *token_start;
    json_t value; /* of a TOKEN_VALUE */
} Reader;

/* Keeps the first complaint. */
__attribute__((format(printf, 2, 3))) static bool refuse(Reader *reader, const char *format, ...) {
    json_error_t *error = reader->error;
    if (*error->text) {
        return false;
    }
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(error->text, sizeof error->text, format, arguments);
    va_end(arguments);
    int shown = (int)(reader->rest.start - reader->token_start);
    size_t room = sizeof error->text - (size_t)length;
    if (shown > 0 && shown <= LONGEST_QUOTED) {
        snprintf(error->text + length, room, " near '%.*s'", shown, reader->token_start);
    } else if (shown == 0 && span_is_empty(reader->rest)) {
        snprintf(error->text + length, room, " near end of file");
        error->code = json_error_premature_end_of_input;
    }
    error->position = (int)(reader->rest.start - reader->start);
    for (const char *at = reader->start; at < reader->rest.start; at++) {
        error->column += !is_continuation_byte(*at);
    }
    return false;
}

/* NO_CHARACTER at the end, or after a complaint of a bad byte. */
static uint32_t take_character(Reader *reader) {
    uint32_t code = utf8_take(&reader->rest);
    if (code == NO_CHARACTER && !span_is_empty(reader->rest)) {
        refuse(reader, "unable to decode byte 0x%x", (unsigned char)*reader->rest.start);
    }
    return code;
}

static uint32_t take_hex(Reader *reader) {
    uint32_t code = 0;
    for (int i = 0; i < 4; i++) {
        char digit = lower_case(span_peek(reader->rest));
        take_character(reader);
        if (!is_one_of(digit, "0123456789abcdef")) {
            return NO_CHARACTER;
        }
        code = 16 * code + (uint32_t)(is_digit(digit) ? digit - '0' : digit - 'a' + 10);
    }
    return code;
}

/* After its backslash. */
static uint32_t take_escape(Reader *reader) {
    static const char LETTERS[] = "\"\\/bfnrt";
    static const char MEANINGS[] = "\"\\/\b\f\n\r\t";
    char letter = span_peek(reader->rest);
    take_character(reader);
    if (letter != 'u') {
        return is_one_of(letter, LETTERS) ? (uint32_t)MEANINGS[strchr(LETTERS, letter) - LETTERS]
                                          : NO_CHARACTER;
    }
    uint32_t code = take_hex(reader);
    if (!is_surrogate(code)) {
        return code;
    }
    return span_take(&reader->rest, "\\u") ? join_surrogates(code, take_hex(reader)) : NO_CHARACTER;
}

/* After its opening quote. */
static bool take_string(Reader *reader) {
    const char *close = reader->rest.start;
    while (close < reader->rest.end && *close != '"') {
        close += *close == '\\' && close + 1 < reader->rest.end ? 2 : 1;
    }
    char *string = json_take(reader->root, (size_t)(close - reader->rest.start) + 1);
    char *end = string;
    while (!span_take(&reader->rest, "\"")) {
        if (span_is_empty(reader->rest)) {
            refuse(reader, "premature end of input");
            reader->error->code = json_error_premature_end_of_input;
            return false;
        }
        if ((unsigned char)*reader->rest.start < ' ') {
            return refuse(reader, "control character 0x%x", (unsigned)*reader->rest.start);
        }
        uint32_t code = take_character(reader);
        code = code == '\\' ? take_escape(reader) : code;
        if (code == NO_CHARACTER) {
            return refuse(reader, "invalid escape");
        }
        end = utf8_put(end, code);
    }
    reader->value = (json_t){JSON_STRING, .string = string, .length = (size_t)(end - string)};
    return true;
}

static bool take_digits(Span *rest) {
    const char *start = rest->start;
    while (is_digit(span_peek(*rest))) {
        rest->start++;
    }
    return rest->start > start;
}

static bool take_number(Reader *reader) {
    Span *rest = &reader->rest;
    span_take(rest, "-");
    if (span_take(rest, "0") ? is_digit(span_peek(*rest)) : !take_digits(rest)) {
        return false;
    }
    if (span_take(rest, ".") && !take_digits(rest)) {
        return false;
    }
    if (span_take(rest, "e") || span_take(rest, "E")) {
        rest->start += is_one_of(span_peek(*rest), "+-");
        if (!take_digits(rest)) {
            return false;
        }
    }
    size_t length = (size_t)(rest->start - reader->token_start);
    const char *digits = memcpy(json_take(reader->root, length + 1), reader->token_start, length);
    reader->value = (json_t){JSON_REAL, .number = strtod(digits, NULL)};
    return isfinite(reader->value.number) || refuse(reader, "real number overflow");
}

static bool take_word(Reader *reader) {
    static const char *const WORDS[] = {
        [JSON_TRUE] = "true", [JSON_FALSE] = "false", [JSON_NULL] = "null"};
    while (is_ascii_letter(span_peek(reader->rest))) {
        reader->rest.start++;
    }
    for (json_type type = JSON_TRUE; type <= JSON_NULL; type++) {
        Span word = {reader->token_start, reader->rest.start};
        if (span_take(&word, WORDS[type]) && span_is_empty(word)) {
            reader->value = (json_t){.type = type};
            return true;
        }
    }
    return false;
}

static int next_token(Reader *reader) {
    while (is_one_of(span_peek(reader->rest), " \t\r\n")) {
        reader->rest.start++;
    }
    reader->token_start = reader->rest.start;
    char first = span_peek(reader->rest);
    bool is_valid = false;
    if (span_is_empty(reader->rest) || is_one_of(first, "{}[]:,")) {
        take_character(reader);
        return reader->token = (unsigned char)first;
    }
    if (first == '-' || is_digit(first) || is_ascii_letter(first)) {
        is_valid = is_ascii_letter(first) ? take_word(reader) : take_number(reader);
        /* Jansson finds the end of these by reading on, and may meet a bad byte there. */
        Reader ahead = *reader;
        take_character(&ahead);
    } else {
        is_valid = take_character(reader) == '"' && take_string(reader);
    }
    return reader->token = is_valid ? TOKEN_VALUE : TOKEN_INVALID;
}

/* From here on, each starts at its first token and ends at its last. */
static bool read_value(Reader *reader, json_t *value, int depth);

static bool read_members(Reader *reader, json_t *object, int depth) {
    if (next_token(reader) == '}') {
        return true;
    }
    while (reader->token == TOKEN_VALUE && reader->value.type == JSON_STRING) {
        json_t *value = json_take(reader->root, sizeof *value);
        json_put(reader->root, object, reader->value.string, value);
        if (next_token(reader) != ':') {
            return refuse(reader, "':' expected");
        }
        next_token(reader);
        if (!read_value(reader, value, depth + 1)) {
            return false;
        }
        if (next_token(reader) != ',') {
            return reader->token == '}' || refuse(reader, "'}' expected");
        }
        next_token(reader);
    }
    return refuse(reader, "string or '}' expected");
}

static bool read_items(Reader *reader, json_t *array, int depth) {
    if (next_token(reader) == ']') {
        return true;
    }
    while (reader->token != TOKEN_END) {
        json_t *item = json_take(reader->root, sizeof *item);
        json_append(reader->root, array, item);
        if (!read_value(reader, item, depth + 1)) {
            return false;
        }
        if (next_token(reader) != ',') {
            return reader->token == ']' || refuse(reader, "']' expected");
        }
        next_token(reader);
    }
    return refuse(reader, "']' expected");
}

static bool read_value(Reader *reader, json_t *value, int depth) {
    if (depth > MOST_DEPTH) {
        return refuse(reader, "maximum parsing depth reached");
    }
    switch (reader->token) {
    case TOKEN_VALUE:
        reader->value.blocks = value->blocks;
        *value = reader->value;
        return true;
    case '{':
        value->type = JSON_OBJECT;
        return read_members(reader, value, depth);
    case '[':
        value->type = JSON_ARRAY;
        return read_items(reader, value, depth);
    default:
        return refuse(reader, "%s token",
                      reader->token == TOKEN_INVALID ? "invalid" : "unexpected");
    }
}

json_t *json_loadb(const char *text, size_t length, size_t flags, json_error_t *error) {
    (void)flags;
    *error = (json_error_t){0};
    Reader reader = {json_object(), error, text, .rest = {text, text + length}};
    next_token(&reader);
    if (read_value(&reader, reader.root, 1) &&
        (next_token(&reader) == TOKEN_END || refuse(&reader, "end of file expected"))) {
        return reader.root;
    }
    json_decref(reader.root);
    return NULL;
}

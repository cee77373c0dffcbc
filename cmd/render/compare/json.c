#include "json.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_DEPTH = 32,
    FIRST_CAPACITY = 64,
    ESCAPE_DIGITS = 4,
    HIGH_SURROGATE = 0xd800,
    LOW_SURROGATE = 0xdc00,
    SURROGATE_SPAN = 0x400,
    FIRST_PAIRED_CODE = 0x10000,
};

static const char DIGITS[] = "0123456789";

typedef struct Reader {
    JsonDocument *document;
    const char *start;
    char *next;
} Reader;

static bool want(Reader *reader, const char *wanted) {
    reader->document->error = wanted;
    reader->document->error_offset = (size_t)(reader->next - reader->start);
    return false;
}

static bool take(Reader *reader, const char *word) {
    size_t length = strlen(word);
    bool is_there = strncmp(reader->next, word, length) == 0;
    reader->next += is_there ? length : 0;
    return is_there;
}

static bool take_any(Reader *reader, const char *characters) {
    size_t length = strspn(reader->next, characters);
    reader->next += length;
    return length > 0;
}

static void skip_space(Reader *reader) {
    take_any(reader, " \t\r\n");
}

static bool take_after_space(Reader *reader, const char *word) {
    skip_space(reader);
    return take(reader, word);
}

/* The command never sets a locale, so strtod reads a decimal point. */
static bool read_number(Reader *reader, double *number) {
    const char *start = reader->next;
    take(reader, "-");
    if (!take(reader, "0") && !take_any(reader, DIGITS)) {
        return want(reader, "a value");
    }
    if (take(reader, ".") && !take_any(reader, DIGITS)) {
        return want(reader, "a digit");
    }
    if (take(reader, "e") || take(reader, "E")) {
        reader->next += *reader->next == '+' || *reader->next == '-';
        if (!take_any(reader, DIGITS)) {
            return want(reader, "a digit");
        }
    }
    *number = strtod(start, NULL);
    return isfinite(*number) || want(reader, "a smaller number");
}

static bool read_code_unit(Reader *reader, unsigned long *unit) {
    char digits[ESCAPE_DIGITS + 1] = {0};
    for (int i = 0; i < ESCAPE_DIGITS; i++) {
        if (*reader->next == '\0' || strchr("0123456789abcdefABCDEF", *reader->next) == NULL) {
            return want(reader, "a hex digit");
        }
        digits[i] = *reader->next++;
    }
    *unit = strtoul(digits, NULL, 16);
    return true;
}

static bool is_among(unsigned long unit, unsigned long first_surrogate) {
    return unit >= first_surrogate && unit < first_surrogate + SURROGATE_SPAN;
}

static bool read_code_point(Reader *reader, unsigned long *code) {
    if (!read_code_unit(reader, code)) {
        return false;
    }
    if (!is_among(*code, HIGH_SURROGATE)) {
        return !is_among(*code, LOW_SURROGATE) || want(reader, "a whole surrogate pair");
    }
    unsigned long low = 0;
    if (!take(reader, "\\u") || !read_code_unit(reader, &low) || !is_among(low, LOW_SURROGATE)) {
        return want(reader, "a whole surrogate pair");
    }
    *code = FIRST_PAIRED_CODE + (*code - HIGH_SURROGATE) * SURROGATE_SPAN + (low - LOW_SURROGATE);
    return true;
}

static char *append_utf8(char *end, unsigned long code) {
    static const unsigned char FIRST_BYTES[] = {0x00, 0xc0, 0xe0, 0xf0};
    int following = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    *end++ = (char)(FIRST_BYTES[following] | code >> 6 * following);
    while (following-- > 0) {
        *end++ = (char)(0x80 | (code >> 6 * following & 0x3f));
    }
    return end;
}

static bool read_escape(Reader *reader, char **end) {
    unsigned long code = (unsigned char)*reader->next;
    if (take(reader, "u")) {
        if (!read_code_point(reader, &code)) {
            return false;
        }
    } else if (code != 0 && strchr("\"\\/bfnrt", (int)code) != NULL) {
        code = strchr("bfnrt", (int)code) != NULL ? '?' : code;
        reader->next++;
    } else {
        return want(reader, "an escape");
    }
    *end = append_utf8(*end, code < ' ' ? '?' : code);
    return true;
}

/* What is written never overtakes what is read, since an escape is longer than its meaning. */
static bool read_string(Reader *reader, const char **text) {
    if (!take_after_space(reader, "\"")) {
        return want(reader, "a string");
    }
    char *end = reader->next;
    *text = end;
    while (*reader->next != '"') {
        if ((unsigned char)*reader->next < ' ') {
            return want(reader, "a closing quote");
        }
        char character = *reader->next++;
        if (character != '\\') {
            *end++ = character;
        } else if (!read_escape(reader, &end)) {
            return false;
        }
    }
    reader->next++;
    *end = '\0';
    return true;
}

static bool read_value(Reader *reader, const char *key, int depth);

static bool read_children(Reader *reader, JsonNode *parent, int depth) {
    bool is_object = parent->type == JSON_OBJECT;
    const char *closer = is_object ? "}" : "]";
    if (depth >= MOST_DEPTH) {
        return want(reader, "less nesting");
    }
    if (take_after_space(reader, closer)) {
        return true;
    }
    do {
        const char *key = NULL;
        if (is_object && !read_string(reader, &key)) {
            return false;
        }
        if (is_object && !take_after_space(reader, ":")) {
            return want(reader, "a colon");
        }
        if (!read_value(reader, key, depth + 1)) {
            return false;
        }
        parent->count++;
    } while (take_after_space(reader, ","));
    return take(reader, closer) || want(reader, "a comma or a closing bracket");
}

static bool read_contents(Reader *reader, JsonNode *node, int depth) {
    skip_space(reader);
    char first = *reader->next;
    if (take(reader, "{") || take(reader, "[")) {
        node->type = first == '{' ? JSON_OBJECT : JSON_ARRAY;
        return read_children(reader, node, depth);
    }
    if (first == '"') {
        node->type = JSON_STRING;
        return read_string(reader, &node->text);
    }
    if (take(reader, "true") || take(reader, "false")) {
        node->type = JSON_BOOLEAN;
        node->number = first == 't';
        return true;
    }
    node->type = take(reader, "null") ? JSON_NULL : JSON_NUMBER;
    return node->type == JSON_NULL || read_number(reader, &node->number);
}

static bool make_room(JsonDocument *document) {
    if (document->count < document->capacity) {
        return true;
    }
    size_t capacity = document->capacity > 0 ? 2 * document->capacity : FIRST_CAPACITY;
    JsonNode *larger = realloc(document->nodes, capacity * sizeof *larger);
    document->out_of_memory = larger == NULL;
    if (larger != NULL) {
        document->nodes = larger;
        document->capacity = capacity;
    }
    return larger != NULL;
}

static bool read_value(Reader *reader, const char *key, int depth) {
    JsonDocument *document = reader->document;
    if (!make_room(document)) {
        return want(reader, "more memory");
    }
    /* The array may move while the children are read, so the node is stored last. */
    size_t index = document->count++;
    JsonNode node = {.key = key};
    bool is_read = read_contents(reader, &node, depth);
    node.span = document->count - index;
    document->nodes[index] = node;
    return is_read;
}

const JsonNode *json_read(JsonDocument *document, char *text) {
    Reader reader = {document, text, text};
    document->count = 0;
    if (!read_value(&reader, NULL, 0)) {
        return NULL;
    }
    skip_space(&reader);
    return *reader.next == '\0' || want(&reader, "the end of the line") ? document->nodes : NULL;
}

void json_free(JsonDocument *document) {
    free(document->nodes);
}

const JsonNode *json_member(const JsonNode *object, const char *key) {
    if (object->type != JSON_OBJECT) {
        return NULL;
    }
    for (const JsonNode *node = json_first(object); node < json_end(object);
         node = json_next(node)) {
        if (strcmp(node->key, key) == 0) {
            return node;
        }
    }
    return NULL;
}

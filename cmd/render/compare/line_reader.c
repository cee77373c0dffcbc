#include "line_reader.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";

static bool make_room(Line *line, size_t more) {
    if (line->capacity - line->length > more) {
        return true;
    }
    size_t capacity = 2 * (line->length + more) + 1;
    char *larger = realloc(line->text, capacity);
    if (larger == NULL) {
        line->out_of_memory = true;
        return false;
    }
    line->text = larger;
    line->capacity = capacity;
    return true;
}

int line_append(void *context, const char *text, size_t length) {
    Line *line = context;
    if (!make_room(line, length)) {
        return ENOMEM;
    }
    memcpy(line->text + line->length, text, length);
    line->length += length;
    line->text[line->length] = '\0';
    return 0;
}

static LineResult read_any_line(FILE *stream, size_t most_bytes, Line *line) {
    line->length = 0;
    for (;;) {
        int character = getc_unlocked(stream);
        if (!make_room(line, 1)) {
            errno = ENOMEM;
            return LINE_UNREADABLE;
        }
        if (character == EOF && (ferror(stream) || line->length == 0)) {
            return ferror(stream) ? LINE_UNREADABLE : LINE_NO_MORE;
        }
        if (character == EOF || character == '\n') {
            line->text[line->length] = '\0';
            return LINE_READ;
        }
        if (character == '\0' || line->length == most_bytes) {
            return character == '\0' ? LINE_NOT_TEXT : LINE_TOO_LONG;
        }
        line->text[line->length++] = (char)character;
    }
}

static void trim(Line *line, bool is_first) {
    size_t mark_length = strlen(BYTE_ORDER_MARK);
    if (is_first && strncmp(line->text, BYTE_ORDER_MARK, mark_length) == 0) {
        line->length -= mark_length;
        memmove(line->text, line->text + mark_length, line->length + 1);
    }
    while (line->length > 0 && strchr(" \t\r", line->text[line->length - 1]) != NULL) {
        line->text[--line->length] = '\0';
    }
}

LineResult line_read(FILE *stream, size_t most_bytes, Line *line, int *number) {
    LineResult result = LINE_READ;
    do {
        result = read_any_line(stream, most_bytes, line);
        *number += result != LINE_NO_MORE && *number < INT_MAX;
        if (result == LINE_READ) {
            trim(line, *number == 1);
        }
    } while (result == LINE_READ && line->length == 0);
    return result;
}

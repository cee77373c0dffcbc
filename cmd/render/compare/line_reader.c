#include "line_reader.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";

/* getline has no limit of its own, and an endless line would fill the memory. */
static ssize_t read_ration(void *context, char *bytes, size_t size) {
    LineReader *reader = context;
    if (size > reader->bytes_left) {
        errno = EOVERFLOW;
        return -1;
    }
    size_t count = fread(bytes, 1, size, reader->file);
    reader->bytes_left -= count;
    return ferror(reader->file) ? -1 : (ssize_t)count;
}

#ifdef __APPLE__
static int read_ration_by_int(void *reader, char *bytes, int size) {
    return (int)read_ration(reader, bytes, (size_t)size);
}
#define OPEN_RATIONED(reader) fropen(reader, read_ration_by_int)
#else
#define OPEN_RATIONED(reader) fopencookie(reader, "r", (cookie_io_functions_t){.read = read_ration})
#endif

static void trim(LineReader *reader) {
    size_t mark_length = strlen(BYTE_ORDER_MARK);
    if (reader->number == 1 && strncmp(reader->text, BYTE_ORDER_MARK, mark_length) == 0) {
        reader->text += mark_length;
        reader->length -= mark_length;
    }
    while (reader->length > 0 && strchr(" \t\r\n", reader->text[reader->length - 1]) != NULL) {
        reader->length--;
    }
}

static LineResult read_any_line(LineReader *reader) {
    ssize_t length = getline(&reader->storage, &reader->capacity, reader->rationed);
    if (length < 0 && feof(reader->rationed)) {
        return LINE_NO_MORE;
    }
    reader->number += reader->number < INT_MAX;
    if (length > 0 && memchr(reader->storage, '\0', (size_t)length) != NULL) {
        return LINE_NOT_TEXT;
    }
    if (length < 0 || ferror(reader->rationed)) {
        return errno == EOVERFLOW ? LINE_TOO_LONG : LINE_UNREADABLE;
    }
    reader->text = reader->storage;
    reader->length = (size_t)length;
    trim(reader);
    return LINE_READ;
}

LineResult line_read(LineReader *reader, size_t most_bytes) {
    if (reader->rationed == NULL) {
        reader->rationed = OPEN_RATIONED(reader);
    }
    if (reader->rationed == NULL) {
        return LINE_UNREADABLE;
    }
    reader->bytes_left = most_bytes + BUFSIZ;
    LineResult result = LINE_READ;
    do {
        result = read_any_line(reader);
    } while (result == LINE_READ && reader->length == 0);
    return result;
}

void line_reader_free(LineReader *reader) {
    if (reader->rationed != NULL) {
        fclose(reader->rationed);
    }
    free(reader->storage);
}

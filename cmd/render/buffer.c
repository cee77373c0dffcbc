#include "buffer.h"

#include "options.h"

#include <errno.h>
#include <stdio.h>

int buffer_write(void *context, const char *bytes, size_t length) {
    Buffer *buffer = context;
    if (!ARENA_RESERVE(&buffer->arena, buffer->bytes, buffer->length + length)) {
        return ENOMEM;
    }
    memcpy(buffer->bytes + buffer->length, bytes, length);
    buffer->length += length;
    return 0;
}

int buffer_read(Buffer *buffer, FILE *stream, size_t enough) {
    int error = 0;
    do {
        char piece[BUFSIZ];
        size_t length = fread(piece, 1, sizeof piece, stream);
        error = ferror(stream) ? errno : buffer_write(buffer, piece, length);
    } while (error == 0 && !feof(stream) && buffer->length <= enough);
    return error;
}

int buffer_read_file(Buffer *buffer, const char *path, size_t enough) {
    FILE *stream = is_standard_stream(path) ? stdin : fopen(path, "rb");
    if (stream == NULL) {
        return errno;
    }
    int error = buffer_read(buffer, stream, enough);
    if (stream != stdin) {
        fclose(stream);
    }
    return error;
}

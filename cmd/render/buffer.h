/* Bytes that are gathered in memory. */
#ifndef MOONPHYS_COMMAND_BUFFER_H
#define MOONPHYS_COMMAND_BUFFER_H

#include <base/arena.h>
#include <stdio.h>

/* Start with all zeros, and free the arena at the end. */
typedef struct Buffer {
    Arena arena;
    char *bytes;
    size_t length;
} Buffer;

/* A SinkWriter, whose context is a Buffer. */
int buffer_write(void *context, const char *bytes, size_t length);

/* Adds a stream, and stops once it holds more than `enough` bytes. Returns 0 or an errno. */
int buffer_read(Buffer *buffer, FILE *stream, size_t enough);

/* Likewise a file, or for "-" standard input. */
int buffer_read_file(Buffer *buffer, const char *path, size_t enough);

#endif

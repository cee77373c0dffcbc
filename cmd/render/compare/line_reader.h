/* Reads a file's lines one at a time, past a byte order mark, carriage returns and blank lines. */
#ifndef MOONPHYS_COMMAND_LINE_READER_H
#define MOONPHYS_COMMAND_LINE_READER_H

#include <stdbool.h>
#include <stdio.h>

/* Text that grows, and is terminated once anything has been added. Start with all zeros. */
typedef struct Line {
    char *text;
    size_t length, capacity;
    bool out_of_memory;
} Line;

typedef enum LineResult {
    LINE_READ,
    LINE_NO_MORE,
    LINE_NOT_TEXT,
    LINE_TOO_LONG,
    LINE_UNREADABLE /* errno says why */
} LineResult;

/* A SinkWriter, whose context is a Line. */
int line_append(void *context, const char *text, size_t length);

/* Adds the lines that it passes to `*number`. The line comes without its ending. */
LineResult line_read(FILE *stream, size_t most_bytes, Line *line, int *number);

#endif

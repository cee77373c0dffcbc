/* Reads a file's lines one at a time, past a byte order mark, carriage returns and blank lines. */
#ifndef MOONPHYS_COMMAND_LINE_READER_H
#define MOONPHYS_COMMAND_LINE_READER_H

#include <stdio.h>

/* Start with `{.file = ...}`, and do not move it after that. */
typedef struct LineReader {
    FILE *file;
    int number;       /* of the line last read */
    const char *text; /* that line, without its ending */
    size_t length;

    FILE *rationed; /* the file, failing once `bytes_left` are used up */
    size_t bytes_left;
    char *storage;
    size_t capacity;
} LineReader;

typedef enum LineResult {
    LINE_READ,
    LINE_NO_MORE,
    LINE_NOT_TEXT,
    LINE_TOO_LONG,
    LINE_UNREADABLE /* errno says why */
} LineResult;

LineResult line_read(LineReader *reader, size_t most_bytes);

/* Leaves the file open. */
void line_reader_free(LineReader *reader);

#endif

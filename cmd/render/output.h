/* Where the result goes: standard output, a device or pipe, or a file that is replaced whole. */
#ifndef MOONPHYS_COMMAND_OUTPUT_H
#define MOONPHYS_COMMAND_OUTPUT_H

#include "messages.h"

#include <base/sink.h>
#include <limits.h>
#include <stdint.h>
#include <stdio.h>

typedef struct Output {
    const char *name;
    FILE *stream;
    SinkWriter *taker; /* if not NULL, what output_write writes goes to it instead */
    void *taker_context;
    bool is_terminal;
    bool replaces;
    bool is_whole;         /* it is to be kept, though some of its runs may have failed */
    char target[PATH_MAX]; /* the file to replace, with links followed */
    int error;             /* errno of the first failure, after which nothing more is written */
    uint64_t byte_count;
} Output;

/* A NULL path is standard output. Complains if it fails, and then needs no closing. */
Status output_open(Output *output, const char *path);

/* A SinkWriter, whose context is an Output. */
int output_write(void *context, const char *bytes, size_t length);

PRINTF_LIKE(2, 3) void output_print(Output *output, const char *format, ...);

/* So that a reader gets each run of a sweep as it ends. */
void output_flush(Output *output);

/* Keeps what was written unless the writing or, before it was whole, `status` has failed. Returns
 * the worse. */
Status output_close(Output *output, Status status);

#endif

/* The command line, read and checked. */
#ifndef MOONPHYS_COMMAND_OPTIONS_H
#define MOONPHYS_COMMAND_OPTIONS_H

#include "formats.h"
#include "messages.h"

#include <base/arena.h>
#include <string.h>

#define STANDARD_INPUT_NAME "<stdin>"

typedef struct Words {
    const char **items;
    size_t count;
} Words;

/* Text points into the arguments, and is NULL for a flag that was not given. */
typedef struct Options {
    Words scenes, settings, columns;
    const char *output, *format_name;
    const char *frames, *duration, *fps, *at;
    const char *compare, *tolerance_text;
    const char *example;
    bool check, stats, quiet, help, version;

    const Format *format; /* NULL when the result is a report */
    double tolerance;
    const char *column_list; /* all of `columns`, parted by commas */
} Options;

extern const char HELP[];

/* Complains of anything wrong. */
Status options_read(Arena *arena, int count, char **arguments, Options *options);

/* Whether a file's name stands for standard input or output. */
static inline bool is_standard_stream(const char *path) {
    return strcmp(path, "-") == 0;
}

#endif

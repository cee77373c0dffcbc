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
    Words scenes, settings, sweeps, columns;
    const char *output, *format_name;
    const char *frames, *duration, *fps, *at;
    const char *compare, *tolerance_text;
    const char *jobs_text, *shard_text;
    const char *example;
    bool check, converge, stats, quiet, help, version;

    const Format
        *format; /* of the result; of a report NULL, or the table to compare if it is named */
    int jobs;    /* 0 for all cores */
    int shard, shard_count; /* from 1 */
    bool is_as_written;     /* whether --columns leaves out the sweeps */
    double tolerance;
    const char *column_list; /* all of `columns`, parted by commas */
} Options;

extern const char HELP[];

/* Complains of anything wrong. */
Status options_read(Arena *arena, int count, char **arguments, Options *options);

/* The last part of that: whether the flags go together, and what their values come to. */
Status options_check(Options *options);

#define REFUSE(...) complain(STATUS_BAD_INPUT, THE_COMMAND, __VA_ARGS__)

enum { MOST_JOBS = 256 };

static inline bool is_report(const Options *options) {
    return options->check || options->converge || options->compare != NULL;
}

/* Whether a file's name stands for standard input or output. */
static inline bool is_standard_stream(const char *path) {
    return strcmp(path, "-") == 0;
}

#endif

/* Holds a run's jsonl against an earlier one, a line at a time, and says where they first part. */
#ifndef MOONPHYS_COMMAND_COMPARISON_H
#define MOONPHYS_COMMAND_COMPARISON_H

#include "json.h"
#include "line_reader.h"

#define COMPARISON_MESSAGE_CAPACITY 1024

typedef enum Finding {
    FOUND_SAME,
    FOUND_DIFFERENCE,
    FOUND_BAD_FILE, /* it is no jsonl output, or cannot be read */
    FOUND_NO_MEMORY
} Finding;

/* Start with `{.earlier = ..., .tolerance = ...}`. */
typedef struct Comparison {
    FILE *earlier;
    double tolerance;

    int line_number; /* of the earlier file's line last read */
    double largest_difference;
    char message[COMPARISON_MESSAGE_CAPACITY]; /* for a difference or a bad file */

    Line line;
    JsonDocument ours, theirs;
} Comparison;

/* `ours` is one line of the jsonl output, without its newline, and is overwritten. */
Finding comparison_take(Comparison *comparison, char *ours);

/* The earlier file must end here too. */
Finding comparison_end(Comparison *comparison);

void comparison_free(Comparison *comparison);

#endif

/* Holds a run's jsonl against an earlier one, a line at a time, and says where they first part. */
#ifndef MOONPHYS_COMMAND_COMPARISON_H
#define MOONPHYS_COMMAND_COMPARISON_H

#include "line_reader.h"

#define COMPARISON_MESSAGE_CAPACITY 1024

typedef enum Finding {
    FOUND_SAME,
    FOUND_DIFFERENCE,
    FOUND_BAD_FILE, /* it is no jsonl output, or cannot be read */
    FOUND_NO_MEMORY
} Finding;

/* Start with `{.earlier.file = ..., .tolerance = ...}`, and free the reader at the end. */
typedef struct Comparison {
    LineReader earlier;
    double tolerance;

    double largest_difference;
    char message[COMPARISON_MESSAGE_CAPACITY]; /* for a difference or a bad file */
} Comparison;

/* `ours` is one line of the jsonl output, without its newline. */
Finding comparison_take(Comparison *comparison, const char *ours, size_t length);

/* The earlier file must end here too. */
Finding comparison_end(Comparison *comparison);

#endif

/* Holds a table against an earlier one that a spreadsheet may have saved again, a row at a time.
 * Columns are matched by name, and ours may have more. */
#ifndef MOONPHYS_COMMAND_TABLE_COMPARISON_H
#define MOONPHYS_COMMAND_TABLE_COMPARISON_H

#include "comparison.h"
#include "table_reader.h"

#include <iconv.h>

/* Start with `{.told = {.earlier.file = ..., .tolerance = ...}}`. `told.earlier.number` is the
 * line that was reached. */
typedef struct TableComparison {
    Comparison told;
    const char **names; /* of the earlier table's columns */
    int column_count, row_count;
    Finding finding;

    Arena arena;
    iconv_t utf8;
    TableReader ours, theirs;
    int *our_columns; /* for each of theirs; NULL until our header has come */
    char *line;       /* of their file, of which `line_taken` bytes have been read */
    size_t line_length, line_taken;
    int last_byte;
} TableComparison;

/* Reads the earlier table's header. Free the comparison either way. */
Finding table_comparison_start(TableComparison *table);

/* A SinkWriter for our table, whose context is the comparison. It fails once there is a finding. */
int table_comparison_write(void *context, const char *bytes, size_t length);

/* The earlier table must end here too. */
Finding table_comparison_end(TableComparison *table);

void table_comparison_free(TableComparison *table);

#endif

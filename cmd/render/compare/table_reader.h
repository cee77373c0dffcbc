/* Gathers the rows of a csv file from its bytes, with libcsv. */
#ifndef MOONPHYS_COMMAND_TABLE_READER_H
#define MOONPHYS_COMMAND_TABLE_READER_H

#include <base/arena.h>
#include <csv.h>

enum { MOST_ROW_MEBIBYTES = 4 };

typedef enum RowState {
    ROW_UNFINISHED,
    ROW_READY,
    ROW_MISQUOTED,
    ROW_TOO_LONG,
    ROW_NO_MEMORY
} RowState;

typedef struct TableReader {
    struct csv_parser parser;
    RowState state;
    size_t row_bytes;
    Arena arena;
    char *text; /* the cells, each terminated */
    size_t length;
    size_t *starts;
    int cell_count;
} TableReader;

void table_reader_start(TableReader *reader, char delimiter);

/* Takes bytes up to the end of a line, and returns how many. A row that is then ready lasts until
 * the next call. No bytes at all mean the end of the file. */
size_t table_reader_feed(TableReader *reader, const char *bytes, size_t length);

/* Past the row's end, "". */
const char *table_cell(const TableReader *reader, int index);

void table_reader_free(TableReader *reader);

#endif

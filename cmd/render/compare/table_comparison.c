#include "table_comparison.h"

#include "cells.h"
#include "difference.h"

#include <base/format.h>
#include <errno.h>
#include <limits.h>
#include <string.h>

#define SAY(table, ...) ((table)->finding = comparison_say(&(table)->told, __VA_ARGS__))

enum { MOST_LINES_BEFORE_HEADER = 100 };

static const size_t LONGEST_LINE = (size_t)MOST_ROW_MEBIBYTES << 20;

static bool is_text(TableComparison *table) {
    char *unread = table->line;
    size_t length = table->line_length;
    for (bool is_valid = true; length > 0 && is_valid;) {
        char copy[BUFSIZ];
        is_valid = iconv(table->utf8, &unread, &length, &(char *){copy}, &(size_t){sizeof copy}) !=
                       (size_t)-1 ||
                   errno == E2BIG;
    }
    return length == 0 && memchr(table->line, '\0', table->line_length) == NULL;
}

/* A line that is too long is cut one byte past the limit, which the reader then refuses. */
static void read_line(TableComparison *table) {
    FILE *file = table->told.earlier.file;
    int *number = &table->told.earlier.number;
    table->line_length = table->line_taken = 0;
    for (int byte = 0; byte != '\n' && byte != '\r' && table->line_length <= LONGEST_LINE;) {
        byte = getc(file);
        if (byte == EOF || !ARENA_RESERVE(&table->arena, table->line, table->line_length + 1)) {
            break;
        }
        bool ends_earlier_line = byte == '\n' && table->last_byte == '\r';
        *number += table->line_length == 0 && !ends_earlier_line && *number < INT_MAX;
        table->last_byte = byte;
        table->line[table->line_length++] = (char)byte;
    }
    if (table->arena.exhausted) {
        table->finding = FOUND_NO_MEMORY;
    } else if (ferror(file)) {
        SAY(table, FOUND_BAD_FILE, "cannot read it: %s", strerror(errno));
    } else if (table->line_length > 0 && !is_text(table)) {
        SAY(table, FOUND_BAD_FILE, "this is not UTF-8 text; save it as \"CSV UTF-8\"");
    }
}

/* False at the end of the file, or after a finding. */
static bool read_row(TableComparison *table) {
    TableReader *reader = &table->theirs;
    do {
        if (table->line_taken == table->line_length) {
            read_line(table);
        }
        if (table->finding != FOUND_SAME) {
            return false;
        }
        size_t length = table->line_length - table->line_taken;
        table->line_taken +=
            table_reader_feed(reader, length > 0 ? table->line + table->line_taken : "", length);
    } while (reader->state == ROW_UNFINISHED && table->line_length > 0);
    if (reader->state == ROW_MISQUOTED) {
        SAY(table, FOUND_BAD_FILE, "a quote here is not closed, or is in the middle of a cell");
    } else if (reader->state == ROW_TOO_LONG) {
        SAY(table, FOUND_BAD_FILE, "this row is far too long: the limit is %d MiB",
            MOST_ROW_MEBIBYTES);
    } else if (reader->state == ROW_NO_MEMORY) {
        table->finding = FOUND_NO_MEMORY;
    }
    return reader->state == ROW_READY;
}

static Span line_left(const TableComparison *table) {
    return table->line_length > 0
               ? (Span){table->line + table->line_taken, table->line + table->line_length}
               : span_of("");
}

/* No name holds a semicolon or a tab, so one in the header parts its cells. */
static char find_delimiter(TableComparison *table) {
    Span header = {0};
    do {
        read_line(table);
        header = line_left(table);
        span_take(&header, "\xef\xbb\xbf");
    } while (table->finding == FOUND_SAME &&
             table->told.earlier.number < MOST_LINES_BEFORE_HEADER &&
             (is_one_of(span_peek(header), "\r\n") || span_take(&header, "sep=")));
    table->line_taken = table->line_length - span_length(header);
    return (char)(span_has(header, ";") ? ';' : span_has(header, "\t") ? '\t' : ',');
}

Finding table_comparison_start(TableComparison *table) {
    table_reader_start(&table->ours, ',');
    table->utf8 = iconv_open("UTF-8", "UTF-8");
    if ((intptr_t)table->utf8 == -1) {
        return table->finding = FOUND_NO_MEMORY;
    }
    table_reader_start(&table->theirs, find_delimiter(table));
    int count = read_row(table) ? table->theirs.cell_count : 0;
    while (count > 0 && *table_cell(&table->theirs, count - 1) == '\0') {
        count--;
    }
    if (count == 0 && table->finding == FOUND_SAME) {
        return SAY(table, FOUND_BAD_FILE, "this table is empty, or has no header");
    }
    for (int i = 0; i < count && table->finding == FOUND_SAME; i++) {
        const char *name =
            arena_copy(&table->arena, span_trim(span_of(cell_text(table_cell(&table->theirs, i)))));
        ARENA_APPEND(&table->arena, table->names, table->column_count, name);
        if (table->arena.exhausted) {
            table->finding = FOUND_NO_MEMORY;
        } else if (*name == '\0' || is_digit(name[*name == '-'])) {
            SAY(table, FOUND_BAD_FILE,
                "column %d has no name; the first row must be the header, with no column of row "
                "numbers",
                i + 1);
        }
    }
    return table->finding;
}

static void match_columns(TableComparison *table) {
    const TableReader *ours = &table->ours;
    table->our_columns = ARENA_NEW(&table->arena, int, table->column_count);
    table->finding = table->our_columns != NULL ? FOUND_SAME : FOUND_NO_MEMORY;
    for (int i = 0; i < table->column_count && table->finding == FOUND_SAME; i++) {
        /* From the same place on, since most tables are in the same order. */
        int tried = 0;
        while (tried < ours->cell_count &&
               strcmp(cell_text(table_cell(ours, (i + tried) % ours->cell_count)),
                      table->names[i]) != 0) {
            tried++;
        }
        table->our_columns[i] = (i + tried) % ours->cell_count;
        if (tried == ours->cell_count) {
            SAY(table, FOUND_DIFFERENCE,
                "the column \"%.100s\" is missing from the run; the file may need the --sweep that "
                "made it, or have gained a title or a column",
                table->names[i]);
        }
    }
}

static bool is_blank(const TableReader *row, const int *columns, int count) {
    int blank = 0;
    while (blank < count && *table_cell(row, columns != NULL ? columns[blank] : blank) == '\0') {
        blank++;
    }
    return blank == count;
}

/* A spreadsheet drops some empty rows and adds others, so none is compared. */
static bool read_filled_row(TableComparison *table) {
    bool is_read = read_row(table);
    while (is_read && is_blank(&table->theirs, NULL, table->theirs.cell_count)) {
        is_read = read_row(table);
    }
    return is_read;
}

static const char *our_cell(const TableComparison *table, int column) {
    return table_cell(&table->ours, table->our_columns[column]);
}

static void say_row(TableComparison *table, bool names_first_cell) {
    SAY(table, FOUND_DIFFERENCE, "row %d", table->row_count);
    if (names_first_cell) {
        SAY(table, FOUND_DIFFERENCE, " (%.100s = %.100s)", table->names[0], our_cell(table, 0));
    }
}

static void compare_row(TableComparison *table) {
    const TableReader *theirs = &table->theirs;
    table->row_count++;
    if (!read_filled_row(table)) {
        if (table->finding == FOUND_SAME) {
            say_row(table, true);
            SAY(table, FOUND_DIFFERENCE, " is missing from the file, which ends here");
        }
        return;
    }
    for (int i = table->column_count; i < theirs->cell_count; i++) {
        if (*table_cell(theirs, i) != '\0') {
            SAY(table, FOUND_BAD_FILE,
                "this row has more cells than the header; decimal commas need semicolons between "
                "the cells, or quotes");
            return;
        }
    }
    for (int i = 0; i < table->column_count && table->finding == FOUND_SAME; i++) {
        if (!cells_agree(&table->told, our_cell(table, i), table_cell(theirs, i))) {
            say_row(table, i > 0);
            SAY(table, FOUND_DIFFERENCE, ": %.100s", table->names[i]);
            table->finding =
                say_how_cells_differ(&table->told, our_cell(table, i), table_cell(theirs, i));
        }
    }
}

int table_comparison_write(void *context, const char *bytes, size_t length) {
    TableComparison *table = context;
    for (size_t taken = 0; taken < length && table->finding == FOUND_SAME;) {
        taken += table_reader_feed(&table->ours, bytes + taken, length - taken);
        if (table->ours.state == ROW_TOO_LONG) {
            SAY(table, FOUND_BAD_FILE, "the run's row is too long: the limit is %d MiB",
                MOST_ROW_MEBIBYTES);
        } else if (table->ours.state > ROW_READY) {
            table->finding = FOUND_NO_MEMORY;
        } else if (table->ours.state == ROW_READY && table->our_columns == NULL) {
            match_columns(table);
        } else if (table->ours.state == ROW_READY &&
                   !is_blank(&table->ours, table->our_columns, table->column_count)) {
            compare_row(table);
        }
    }
    return table->finding == FOUND_SAME ? 0 : ECANCELED;
}

Finding table_comparison_end(TableComparison *table) {
    if (table->finding == FOUND_SAME && read_filled_row(table)) {
        SAY(table, FOUND_DIFFERENCE, "row %d is missing from the run, which has ended",
            table->row_count + 1);
    }
    return table->finding;
}

void table_comparison_free(TableComparison *table) {
    table_reader_free(&table->ours);
    table_reader_free(&table->theirs);
    arena_free(&table->arena);
    if ((intptr_t)table->utf8 != -1) {
        iconv_close(table->utf8);
    }
}

#include "table_reader.h"

#include <string.h>

void table_reader_start(TableReader *reader, char delimiter) {
    *reader = (TableReader){0};
    csv_init(&reader->parser, CSV_STRICT | CSV_STRICT_FINI);
    csv_set_delim(&reader->parser, (unsigned char)delimiter);
}

static void take_cell(void *bytes, size_t length, void *context) {
    TableReader *reader = context;
    ARENA_APPEND(&reader->arena, reader->starts, reader->cell_count, reader->length);
    if (ARENA_RESERVE(&reader->arena, reader->text, reader->length + length + 1)) {
        memcpy(reader->text + reader->length, length > 0 ? bytes : "", length);
        reader->length += length;
        reader->text[reader->length++] = '\0';
    }
}

static void take_row(int ending, void *context) {
    (void)ending;
    ((TableReader *)context)->state = ROW_READY;
}

size_t table_reader_feed(TableReader *reader, const char *bytes, size_t length) {
    if (reader->state == ROW_READY) {
        reader->state = ROW_UNFINISHED;
        reader->row_bytes = reader->length = 0;
        reader->cell_count = 0;
    }
    size_t taken = 0;
    for (bool has_ended = false; taken < length && !has_ended; taken++) {
        has_ended = bytes[taken] == '\n' || bytes[taken] == '\r';
    }
    bool is_read =
        length > 0 ? csv_parse(&reader->parser, bytes, taken, take_cell, take_row, reader) == taken
                   : csv_fini(&reader->parser, take_cell, take_row, reader) == 0;
    reader->row_bytes += taken;
    if (reader->arena.exhausted || (!is_read && csv_error(&reader->parser) != CSV_EPARSE)) {
        reader->state = ROW_NO_MEMORY;
    } else if (!is_read || reader->row_bytes > (size_t)MOST_ROW_MEBIBYTES << 20) {
        reader->state = is_read ? ROW_TOO_LONG : ROW_MISQUOTED;
    }
    return taken;
}

const char *table_cell(const TableReader *reader, int index) {
    return index < reader->cell_count ? reader->text + reader->starts[index] : "";
}

void table_reader_free(TableReader *reader) {
    csv_free(&reader->parser);
    arena_free(&reader->arena);
}

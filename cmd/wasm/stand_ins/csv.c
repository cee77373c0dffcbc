#include "csv.h"

#include <base/span.h>

int csv_init(struct csv_parser *parser, unsigned char options) {
    (void)options;
    *parser = (struct csv_parser){.delimiter = ','};
    return 0;
}

void csv_set_delim(struct csv_parser *parser, unsigned char delimiter) {
    parser->delimiter = (char)delimiter;
}

int csv_error(const struct csv_parser *parser) {
    return parser->arena.exhausted ? CSV_ENOMEM : parser->error;
}

void csv_free(struct csv_parser *parser) {
    arena_free(&parser->arena);
}

static void keep(struct csv_parser *parser, char byte, bool may_be_trimmed) {
    ARENA_APPEND(&parser->arena, parser->field, parser->length, byte);
    parser->trimmed_length = may_be_trimmed ? parser->trimmed_length : parser->length;
}

/* Of a byte that does not end the field. */
static void take_byte(struct csv_parser *parser, char byte) {
    bool is_blank = is_one_of(byte, " \t");
    if (parser->place == CSV_QUOTED && byte == '"') {
        parser->place = CSV_AT_QUOTE;
    } else if (parser->place == CSV_QUOTED || (parser->place == CSV_AT_QUOTE && byte == '"')) {
        keep(parser, byte, false);
        parser->place = CSV_QUOTED;
    } else if (parser->place >= CSV_AT_QUOTE) {
        parser->error = is_blank ? CSV_SUCCESS : CSV_EPARSE;
        parser->place = CSV_AFTER;
    } else if (byte == '"') {
        parser->error = parser->place == CSV_BARE ? CSV_EPARSE : CSV_SUCCESS;
        parser->place = CSV_QUOTED;
    } else if (parser->place == CSV_BARE || !is_blank) {
        keep(parser, byte, is_blank);
        parser->place = CSV_BARE;
    }
}

size_t csv_parse(struct csv_parser *parser, const void *bytes, size_t length,
                 CsvFieldTaker *take_field, CsvRowTaker *take_row, void *context) {
    for (size_t i = 0; i < length; i++) {
        char byte = ((const char *)bytes)[i];
        bool ends_row = is_one_of(byte, "\r\n");
        if (parser->place == CSV_QUOTED || (!ends_row && byte != parser->delimiter)) {
            take_byte(parser, byte);
        } else if (!ends_row || parser->place != CSV_BEFORE_ROW) {
            take_field(parser->field, parser->trimmed_length, context);
            parser->length = parser->trimmed_length = 0;
            parser->place = ends_row ? CSV_BEFORE_ROW : CSV_BEFORE_FIELD;
            if (ends_row) {
                take_row(byte, context);
            }
        }
        if (csv_error(parser) != CSV_SUCCESS) {
            return i;
        }
    }
    return length;
}

int csv_fini(struct csv_parser *parser, CsvFieldTaker *take_field, CsvRowTaker *take_row,
             void *context) {
    if (parser->place == CSV_QUOTED) {
        parser->error = CSV_EPARSE;
        return -1;
    }
    csv_parse(parser, "\n", 1, take_field, take_row, context);
    return 0;
}

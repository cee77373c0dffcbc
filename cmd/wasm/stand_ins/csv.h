/* libcsv's reader, always in its strict mode. It skips blank lines, and spaces around a field. */
#ifndef MOONPHYS_STAND_IN_CSV_H
#define MOONPHYS_STAND_IN_CSV_H

#include <base/arena.h>

enum { CSV_STRICT = 1, CSV_STRICT_FINI = 4 };
enum { CSV_SUCCESS, CSV_EPARSE, CSV_ENOMEM };

typedef void CsvFieldTaker(void *bytes, size_t length, void *context);
typedef void CsvRowTaker(int ending, void *context);

struct csv_parser {
    enum { CSV_BEFORE_ROW, CSV_BEFORE_FIELD, CSV_BARE, CSV_QUOTED, CSV_AT_QUOTE, CSV_AFTER } place;
    char delimiter;
    int error;
    Arena arena;
    char *field;
    size_t length, trimmed_length;
};

int csv_init(struct csv_parser *parser, unsigned char options);
void csv_set_delim(struct csv_parser *parser, unsigned char delimiter);
size_t csv_parse(struct csv_parser *parser, const void *bytes, size_t length,
                 CsvFieldTaker *take_field, CsvRowTaker *take_row, void *context);
int csv_fini(struct csv_parser *parser, CsvFieldTaker *take_field, CsvRowTaker *take_row,
             void *context);
int csv_error(const struct csv_parser *parser);
void csv_free(struct csv_parser *parser);

#endif

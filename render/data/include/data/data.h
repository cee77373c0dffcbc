/* Frames to data: jsonl, csv and the hash. Each streams, and keeps nothing of earlier frames. */
#ifndef MOONPHYS_DATA_H
#define MOONPHYS_DATA_H

#include <base/sink.h>
#include <run/frames.h>
#include <scene/description.h>

/* `introduced` has a flag for each body, false at first: those not yet introduced are written with
 * their type, mass and shapes, and are then marked. */
void jsonl_write_frame(Sink *sink, const Cast *cast, const Frame *frame, bool *introduced);

/* A row for each body that is not static. */
void csv_write_header(Sink *sink);
void csv_write_frame(Sink *sink, const Cast *cast, const Frame *frame);

/* Any other table, a cell at a time. Start with `{sink}`. */
typedef struct CsvRow {
    Sink *sink;
    int cell_count;
    bool has_content;
} CsvRow;

void csv_add_text(CsvRow *row, const char *text);
void csv_add_number(CsvRow *row, double number); /* NaN leaves the cell empty */
void csv_end_row(CsvRow *row);

void hash_write(Sink *sink, uint64_t hash);

#endif

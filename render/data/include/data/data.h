/* Frames to data: jsonl, csv and the hash. Each streams, and keeps nothing of earlier frames. */
#ifndef MOONPHYS_DATA_H
#define MOONPHYS_DATA_H

#include <run/frames.h>
#include <scene/description.h>
#include <text_output.h>

/* `introduced` has a flag for each body, false at first: those not yet introduced are written with
 * their type, mass and shapes, and are then marked. */
void jsonl_write_frame(TextOutput *output, const Cast *cast, const Frame *frame, bool *introduced);

/* A row for each body that is not static. */
void csv_write_header(TextOutput *output);
void csv_write_frame(TextOutput *output, const Cast *cast, const Frame *frame);

/* One row of the frame's columns. A quantity without a value leaves its cell empty. */
void columns_write_header(TextOutput *output, const SceneQuantity *quantities, int count);
void columns_write_frame(TextOutput *output, const Frame *frame);

void hash_write(TextOutput *output, uint64_t hash);

#endif

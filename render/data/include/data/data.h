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

/* One row of the frame's columns. A quantity without a value leaves its cell empty. */
void columns_write_header(Sink *sink, const SceneQuantity *quantities, int count);
void columns_write_frame(Sink *sink, const Frame *frame);

void hash_write(Sink *sink, uint64_t hash);

#endif

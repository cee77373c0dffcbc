/* A file of snapshots, as mp_world_write_json or --format jsonl writes them, in a scene's place.
 *
 * It gives the text of a scene that has a body for each of its own. That is loaded as any scene, so
 * flags set the view and the looks. The shapes and the motion then come from the file. Each call
 * complains of its own failure. */
#ifndef MOONPHYS_COMMAND_SNAPSHOTS_H
#define MOONPHYS_COMMAND_SNAPSHOTS_H

#include "buffer.h"
#include "options.h"

#include <render/render.h>
#include <run/run.h>
#include <stdio.h>

typedef struct Snapshots Snapshots;

/* By its first byte, which stays unread. */
bool holds_snapshots(FILE *file, const char *name);

/* The snapshots last as long as the text's arena. */
Status snapshots_read(FILE *file, const char *name, const Options *options, Buffer *scene_text,
                      const Snapshots **snapshots);

/* Refuses flags that have changed which bodies there are. */
Status snapshots_check(const Snapshots *snapshots, const Description *loaded);

/* Records them, given a run of the loaded scene that has not advanced. */
RenderStatus snapshots_record(const Snapshots *snapshots, Arena *arena, const Description *loaded,
                              Run *run, FrameStore store, Recording **recording);

#endif

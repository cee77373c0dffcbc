/* Frames kept in a store. Tolerances are in pixels, so tracks can be made only once the
 * view is known, which is after the last frame. */
#ifndef MOONPHYS_RENDER_SPOOL_H
#define MOONPHYS_RENDER_SPOOL_H

#include <base/arena.h>
#include <render/render.h>

typedef struct Spool Spool;

/* NULL when the arena is exhausted. */
Spool *spool_create(Arena *arena, const Description *scene, const Cast *cast, FrameStore store);

void spool_write(Spool *spool, const Frame *frame);

void spool_rewind(Spool *spool);

/* NULL past the last frame, or once the store or the arena has failed. A frame lasts
 * until the next is read. It has only what figures show: no joints' anchors or forces, no columns,
 * and no motion of bodies that have no arrows. */
const Frame *spool_next(Spool *spool);

/* Whether the store has, after which it is left alone. */
bool spool_has_failed(const Spool *spool);

#endif

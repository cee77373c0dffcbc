/* Frames kept in a temporary file. Tolerances are in pixels, so tracks can be made only once the
 * view is known, which is after the last frame. */
#ifndef MOONPHYS_RENDER_SPOOL_H
#define MOONPHYS_RENDER_SPOOL_H

#include "support/pool.h"
#include <run/frames.h>
#include <scene/description.h>
#include <stdio.h>

typedef struct Spool Spool;

/* The caller still owns `file`. */
Spool *spool_create(Pool *pool, const Description *scene, const Cast *cast, FILE *file);

/* Each of these returns false or NULL, with errno set, when the file fails. */

bool spool_write(Spool *spool, const Frame *frame);

/* Frames are read in order, and may be read again from 0. One lasts until the next is read. It has
 * only what figures show: no joints' anchors or forces, no columns, and no motion of bodies that
 * have no arrows. */
const Frame *spool_read(Spool *spool, int index);

#endif

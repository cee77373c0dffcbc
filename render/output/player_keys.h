/* Which nodes the player drives, and the string that holds all their tracks. */
#ifndef MOONPHYS_RENDER_PLAYER_KEYS_H
#define MOONPHYS_RENDER_PLAYER_KEYS_H

#include "drawing/drawing.h"
#include "support/fingerprints.h"
#include "xml.h"

bool node_has_own_drives(const Node *node);
bool node_is_toggle(const Node *node);

/* Start with `xml`, and the arena of the text and of the fingerprints. */
typedef struct KeyWriter {
    Xml *xml;
    Text pending;
    size_t length; /* of all before that */
    Fingerprints tracks;
} KeyWriter;

/* Adds the keys of one setting. A track that was written before is only pointed to. */
void keys_write(KeyWriter *writer, const Drawing *drawing);

#endif

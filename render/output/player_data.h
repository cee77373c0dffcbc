/* The JSON that the player reads. render/protocol.md has its format. */
#ifndef MOONPHYS_RENDER_PLAYER_DATA_H
#define MOONPHYS_RENDER_PLAYER_DATA_H

#include "drawing/drawing.h"
#include "xml.h"

/* Numbers the nodes that the player drives. Call it before the svg and the data are written. */
void player_data_number_nodes(const Drawing *drawing);

void player_data_write(Xml *xml, const Drawing *drawing);

#endif

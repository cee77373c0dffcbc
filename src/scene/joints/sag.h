/* Where the hinges of a chain lie when it is longer than its span. */
#ifndef MOONPHYS_SCENE_SAG_H
#define MOONPHYS_SCENE_SAG_H

#include <base/vector.h>

/* Fills in the `links` + 1 hinges of two or more equal links that reach from the origin to `span`,
 * where down is -y. They hang at rest if they can; where the ends are too nearly above one another
 * for that, they lie on an arc. */
void hang_links(Vec2 span, int links, double link_length, Vec2 *hinges);

#endif

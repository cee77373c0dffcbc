/* The things that stretch between two moving points: bars, cords and coils. */
#ifndef MOONPHYS_RENDER_LINKS_H
#define MOONPHYS_RENDER_LINKS_H

#include "figure.h"

typedef enum LinkKind { LINK_BAR, LINK_GUIDE, LINK_CORD, LINK_COIL } LinkKind;

typedef struct Link {
    LinkKind kind;
    Node *node;
    Drive *shape;           /* a cord's path, or a straight link's stretch */
    Drive *position, *turn; /* of a straight link */
    double drawn_length;    /* before it is stretched */
    double heading;
} Link;

/* `longest` is the most that it ever spans. */
Link link_create(const Figure *figure, Node *parent, LinkKind kind, Paint paint, double longest);

/* `slack` is how much longer a cord is than the distance between its ends. */
void link_add_frame(Link *link, const Figure *figure, int frame, Vec2 from, Vec2 to, double slack);

#define CORD_WIDTH 1.6

#endif

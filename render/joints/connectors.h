/* The things that stretch between two moving points: bars, cords and coils. */
#ifndef MOONPHYS_RENDER_CONNECTORS_H
#define MOONPHYS_RENDER_CONNECTORS_H

#include "figures/figure.h"

typedef enum ConnectorKind {
    CONNECTOR_BAR,
    CONNECTOR_GUIDE,
    CONNECTOR_SLOT,
    CONNECTOR_CORD,
    CONNECTOR_COIL
} ConnectorKind;

typedef struct Connector {
    ConnectorKind kind;
    Node *node;
    Drive *shape;           /* a cord's path, or a straight connector's stretch */
    Drive *position, *turn; /* of a straight connector */
    double drawn_length;    /* before it is stretched */
    double heading;
} Connector;

/* `longest` is the most that it ever spans. */
Connector connector_create(const Figure *figure, Node *parent, ConnectorKind kind, Paint paint,
                           double longest);

/* `slack` is how much longer a cord is than the distance between its ends. */
void connector_add_frame(Connector *connector, const Figure *figure, int frame, Vec2 from, Vec2 to,
                         double slack);

#define CORD_WIDTH 1.6

#endif

/* The pieces that a joint is drawn from, and how they follow its bodies. */
#ifndef MOONPHYS_RENDER_PIECES_H
#define MOONPHYS_RENDER_PIECES_H

#include "connectors.h"
#include "fittings.h"
#include "lettering/placer.h"
#include "pulley.h"

#define HINGE_RADIUS 3.5

/* A point on a body, in its axes, or in the world. */
typedef struct End {
    int body;
    Vec2 local;
} End;

/* A connector between two ends. With spools, it is the tangent to them. */
typedef struct Link {
    End from, to;
    double spools[2];
    bool is_shaken; /* `from` moves along the axis with a live rest */
    Connector connector;
} Link;

typedef struct DrawnJoint {
    int index;
    Paint paint;
    Timeline *timeline; /* shared by all its pieces */
    End from, to;
    Link links[2];
    int link_count;
    Pulley *pulley;
    Drive *mount_shift; /* of one that is shaken */
    End loose_pin;      /* one whose body is no element to carry it */
    Drive *loose_pin_position;
} DrawnJoint;

Vec2 end_as_written(const Figure *figure, End end);

bool is_scenery(const Figure *figure, int body);

Node *pieces_add_group(const Figure *figure, const DrawnJoint *joint, Layer layer);

/* Over both bodies, whichever of them is drawn last. */
void pieces_add_loose_pin(const Figure *figure, DrawnJoint *joint, PinKind kind, End end,
                          double radius);

/* A pin on a moving body is drawn inside that body's element, and so needs no tracks. */
void pieces_add_pin(const Figure *figure, DrawnJoint *joint, PinKind kind, End end);

/* Returns NULL if its body is no element. */
Node *pieces_add_ring(const Figure *figure, const DrawnJoint *joint, End center, double radius);

/* Between the joint's ends as they now are. */
Link *pieces_add_link(const Figure *figure, DrawnJoint *joint, Node *parent, ConnectorKind kind,
                      double longest);

/* A connector passes behind its bodies, unless they would hide most of it. */
void pieces_add_connector(const Figure *figure, DrawnJoint *joint, ConnectorKind kind,
                          double longest);

/* What swings is mounted on a ceiling or a floor, and what does not on a wall that faces it. */
void pieces_add_mount(const Figure *figure, DrawnJoint *joint, bool swings);

void pieces_add_frame(const Figure *figure, DrawnJoint *joint, const Frame *frame, Placer *placer);

#endif

#include "figure.h"

#include "support/rounding.h"
#include <base/trig.h>

/* So that even a speck's angle is known to about a degree. */
#define LEAST_REACH 2.0

int figure_frame_at(const Figure *figure, double seconds) {
    double frame = whole_above(seconds * figure->scene->fps - TIME_SLACK);
    return (int)clamp(frame, 0, figure->drawing->last_frame + 1);
}

Drive *figure_drive(const Figure *figure, Node *node, Notation notation, double tolerance) {
    Drive *drive = drive_create(figure->arena, notation, tolerance, figure->medium == MEDIUM_SMIL);
    if (node) {
        node_attach(node, drive);
    }
    return drive;
}

Drive *figure_drive_position(const Figure *figure, Node *node) {
    return figure_drive(figure, node, DRIVE_TRANSLATE, figure->tolerance);
}

Drive *figure_drive_turn(const Figure *figure, Node *node, double reach) {
    double radians = figure->tolerance / max_of(reach, LEAST_REACH);
    return figure_drive(figure, node, DRIVE_ROTATE, radians * DEGREES_A_RADIAN);
}

double heading_near(Vec2 direction, double previous, double period) {
    double heading = arctangent(direction.y, direction.x) * DEGREES_A_RADIAN;
    return heading + period * nearest_whole((previous - heading) / period);
}

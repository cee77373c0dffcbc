#include "connectors.h"

#include "support/rounding.h"

#define BAR_WIDTH 2.4
#define GUIDE_WIDTH 1.2
#define GUIDE_DASHES "5 5"
#define SLOT_WIDTH 1.4
#define SLOT_RADIUS 5.0
#define COIL_WIDTH 1.7

/* Connectors are drawn thinner when there are more joints than this, and when they are short. */
#define MANY_JOINTS 12
#define THIN_SHARE 0.6
#define SHORT_CONNECTOR 20.0

/* A coil is drawn once, at this share of its longest, and then stretched. Its wire stretches too,
 * which this keeps from showing. */
#define COIL_DRAWN_SHARE 0.8
#define COIL_LEAD_SHARE 0.1
#define COIL_PITCH 16.0
#define COIL_LEAST_TURNS 4.0
#define COIL_MOST_TURNS 14.0
#define COIL_RADIUS 11.0
#define COIL_RADIUS_A_LENGTH 0.12

/* A connector's far end gathers the errors of four tracks, and a body's vertex of three. */
#define TOLERANCE_SHARE 0.8

/* Less slack than this is the solver's, and the cord is taut. */
#define LEAST_SLACK 0.05

/* How far an upright cord bows aside for each pixel that it sags, so that its slack can be seen. */
#define SIDEWAYS_BOW 0.7

#define SAG_BISECTIONS 24
#define CURVE_CHORDS 8

static Text coil_outline(Arena *arena, double length) {
    double lead = COIL_LEAD_SHARE * length;
    double turns = clamp(nearest_whole(length / COIL_PITCH), COIL_LEAST_TURNS, COIL_MOST_TURNS);
    double radius = min_of(COIL_RADIUS, COIL_RADIUS_A_LENGTH * length);
    double step = (length - 2 * lead) / (2 * turns);
    Text path = {.arena = arena};
    TEXT_DRAW(&path, "M0 0 $ 0", lead);
    for (int bend = 0; bend < 2 * (int)turns; bend++) {
        const double corner[] = {lead + (bend + 0.5) * step, bend % 2 == 0 ? -radius : radius};
        text_add_pattern(&path, " $ $", corner, 1);
    }
    TEXT_DRAW(&path, " $ 0 $ 0", length - lead, length);
    return path;
}

/* A straight connector is drawn along x, then stretched, turned and moved. A pendulum's rod thus
 * needs keys for its angle alone. */
static void start_straight(Connector *connector, const Figure *figure, double longest) {
    bool is_coil = connector->kind == CONNECTOR_COIL;
    connector->drawn_length = max_of((is_coil ? COIL_DRAWN_SHARE : 1) * longest, 1);
    if (is_coil) {
        Text path = coil_outline(figure->arena, connector->drawn_length);
        node_set(connector->node, "d", text_string(&path));
    } else if (connector->kind == CONNECTOR_SLOT) {
        NODE_SET(connector->node, "d", "M0 $H$a1 1 0 0 1 0 $H0a1 1 0 0 1 0 $z", -SLOT_RADIUS,
                 connector->drawn_length, 2 * SLOT_RADIUS, -2 * SLOT_RADIUS);
        node_fill(connector->node, figure->palette.paper);
    } else {
        NODE_SET(connector->node, "d", "M0 0H$", connector->drawn_length);
    }
    double tolerance = TOLERANCE_SHARE * figure->tolerance;
    connector->position = figure_drive(figure, connector->node, DRIVE_TRANSLATE, tolerance);
    connector->turn = figure_drive_turn(figure, connector->node, longest / TOLERANCE_SHARE);
    connector->shape =
        figure_drive(figure, connector->node, DRIVE_STRETCH, tolerance / connector->drawn_length);
}

Connector connector_create(const Figure *figure, Node *parent, ConnectorKind kind, Paint paint,
                           double longest) {
    static const double WIDTHS[] = {[CONNECTOR_BAR] = BAR_WIDTH,
                                    [CONNECTOR_GUIDE] = GUIDE_WIDTH,
                                    [CONNECTOR_SLOT] = SLOT_WIDTH,
                                    [CONNECTOR_CORD] = CORD_WIDTH,
                                    [CONNECTOR_COIL] = COIL_WIDTH};
    Connector connector = {.kind = kind, .node = node_add(parent, "path")};
    bool is_thin = figure->cast->joint_count > MANY_JOINTS || longest < SHORT_CONNECTOR;
    node_stroke(connector.node, paint, WIDTHS[kind] * (is_thin ? THIN_SHARE : 1));
    if (kind == CONNECTOR_GUIDE) {
        node_set(connector.node, "stroke-dasharray", GUIDE_DASHES);
    }
    if (kind == CONNECTOR_CORD) {
        connector.shape =
            figure_drive(figure, connector.node, DRIVE_PATH("M$ $Q$ $ $ $"), figure->tolerance);
    } else {
        start_straight(&connector, figure, longest);
    }
    return connector;
}

static double curve_length(Vec2 from, Vec2 control, Vec2 to) {
    double length = 0;
    Vec2 previous = from;
    for (int chord = 1; chord <= CURVE_CHORDS; chord++) {
        double share = (double)chord / CURVE_CHORDS;
        Vec2 point = vec_lerp(vec_lerp(from, control, share), vec_lerp(control, to, share), share);
        length += vec_length(vec_sub(point, previous));
        previous = point;
    }
    return length;
}

/* The control point of the hanging parabola that is as long as the cord. */
static Vec2 sagging_control(Vec2 from, Vec2 to, double slack, Vec2 down) {
    Vec2 middle = vec_lerp(from, to, 0.5);
    if (slack <= LEAST_SLACK) {
        return middle;
    }
    Vec2 along = vec_unit_or(vec_sub(to, from), (Vec2){0, 1});
    Vec2 across = vec_left(along);
    double uprightness = fabs(vec_dot(along, down));
    double bow = SIDEWAYS_BOW * uprightness * uprightness;
    Vec2 direction = vec_unit_or(vec_advance(down, across, bow), across);
    double length = vec_length(vec_sub(to, from)) + slack - LEAST_SLACK;
    Interval sag = {0, 2 * length};
    for (int round = 0; round < SAG_BISECTIONS; round++) {
        double trial = (sag.low + sag.high) / 2;
        bool is_short = curve_length(from, vec_advance(middle, direction, trial), to) < length;
        *(is_short ? &sag.low : &sag.high) = trial;
    }
    return vec_advance(middle, direction, sag.low);
}

void connector_add_frame(Connector *connector, const Figure *figure, int frame, Vec2 from, Vec2 to,
                         double slack) {
    if (connector->kind == CONNECTOR_CORD) {
        Vec2 bend = sagging_control(from, to, slack, figure_down(figure));
        drive_add(connector->shape, frame,
                  (const double[]){from.x, from.y, bend.x, bend.y, to.x, to.y});
        return;
    }
    double stretch = vec_length(vec_sub(to, from)) / connector->drawn_length;
    connector->heading = heading_near(vec_sub(to, from), connector->heading, WHOLE_TURN);
    drive_add_point(connector->position, frame, from);
    drive_add(connector->turn, frame, &connector->heading);
    drive_add(connector->shape, frame, &stretch);
}

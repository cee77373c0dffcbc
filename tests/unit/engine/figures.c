#include "figures.h"

Figure circle(double radius) {
    return (Figure){.count = 1, .radius = radius};
}

Figure capsule(double length, double radius) {
    return (Figure){.points = {{-length / 2, 0}, {length / 2, 0}}, .count = 2, .radius = radius};
}

Figure box(double width, double height) {
    double x = width / 2;
    double y = height / 2;
    return (Figure){.points = {{-x, -y}, {x, -y}, {x, y}, {-x, y}}, .count = 4};
}

Figure regular_polygon(int sides, double radius) {
    Figure figure = {.count = sides};
    for (int i = 0; i < sides; i++) {
        figure.points[i] = rotated((mp_vec2){radius, 0}, 2 * HALF_TURN * i / sides);
    }
    return figure;
}

/* Points spaced unevenly around an ellipse. */
static Figure random_polygon(double reach) {
    Figure figure = {.count = 3 + random_below(8)};
    double squash = random_between(0.5, 1);
    for (int i = 0; i < figure.count; i++) {
        double angle = 2 * HALF_TURN * (i + random_between(-0.2, 0.2)) / figure.count;
        figure.points[i] = (mp_vec2){reach * cos(angle), squash * reach * sin(angle)};
    }
    return figure;
}

static Figure random_upright_figure(double reach) {
    double size = random_between(reach / 3, reach);
    double share = random_between(0.3, 0.7);
    switch (random_below(4)) {
    case 0:
        return circle(size);
    case 1:
        return capsule(2 * size * (1 - share), size * share);
    case 2:
        return box(2 * size * sqrt(1 - share * share), 2 * size * share);
    default:
        return random_polygon(size);
    }
}

Figure random_figure(double reach) {
    Figure upright = random_upright_figure(reach);
    return placed(upright, (mp_vec2){0, 0}, random_between(0, 2 * HALF_TURN));
}

Figure placed(Figure figure, mp_vec2 position, double angle) {
    for (int i = 0; i < figure.count; i++) {
        mp_vec2 turned = rotated(figure.points[i], angle);
        figure.points[i] = (mp_vec2){position.x + turned.x, position.y + turned.y};
    }
    return figure;
}

static mp_vec2 between(mp_vec2 from, mp_vec2 to, double fraction) {
    return (mp_vec2){from.x + fraction * (to.x - from.x), from.y + fraction * (to.y - from.y)};
}

static double distance_to_outline(const Figure *figure, mp_vec2 point) {
    double least = distance_between(figure->points[0], point);
    for (int i = 0; figure->count > 1 && i < figure->count; i++) {
        mp_vec2 from = figure->points[i];
        mp_vec2 to = figure->points[(i + 1) % figure->count];
        double length = distance_between(from, to);
        double along = (point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y);
        double fraction = fmin(1, fmax(0, along / (length * length)));
        least = fmin(least, distance_between(between(from, to, fraction), point));
    }
    return least;
}

/* How far all of `other`'s points lie beyond the best edge of `figure`. */
static double edge_separation(const Figure *figure, const Figure *other) {
    double best = -INFINITY;
    for (int i = 0; figure->count > 1 && i < figure->count; i++) {
        mp_vec2 from = figure->points[i];
        mp_vec2 to = figure->points[(i + 1) % figure->count];
        double least = INFINITY;
        for (int k = 0; k < other->count; k++) {
            mp_vec2 point = other->points[k];
            least = fmin(least, (point.x - from.x) * (to.y - from.y) -
                                    (point.y - from.y) * (to.x - from.x));
        }
        best = fmax(best, least / distance_between(from, to));
    }
    return best;
}

double distance_to_figure(const Figure *a, const Figure *b) {
    double radii = a->radius + b->radius;
    double separation = fmax(edge_separation(a, b), edge_separation(b, a));
    if (separation < 0 && a->count + b->count > 3) {
        return separation - radii;
    }
    double least = INFINITY;
    for (int i = 0; i < a->count; i++) {
        least = fmin(least, distance_to_outline(b, a->points[i]));
    }
    for (int i = 0; i < b->count; i++) {
        least = fmin(least, distance_to_outline(a, b->points[i]));
    }
    return least - radii;
}

double distance_to_point(const Figure *figure, mp_vec2 point) {
    Figure dot = {.points = {point}, .count = 1};
    return distance_to_figure(figure, &dot);
}

/* Advances by the distance to the figure, which can never step inside it. */
double ray_entry(const Figure *figure, mp_vec2 from, mp_vec2 to) {
    if (distance_to_point(figure, from) < 0) {
        return INFINITY;
    }
    double fraction = 0;
    while (fraction <= 1) {
        double clearance = distance_to_point(figure, between(from, to, fraction));
        if (clearance < 1e-12) {
            return fraction;
        }
        fraction += clearance / distance_between(from, to);
    }
    return INFINITY;
}

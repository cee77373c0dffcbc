/* Reading curves, and the other keys of a body's mass and surface. */
#include "../unit/scene/loading.h"

#include <base/polyarc.h>

#define LINE "[body line]\ntype = static\n"
#define HALF_TURN (180 * DEGREE)

static Polyarc curve_of(const Description *scene, int index) {
    const SceneShape *shape = shape_of(scene, 0, index);
    return (Polyarc){points_of(scene, 0, index), shape->bulges, shape->points.count, shape->closed};
}

static Polyarc curve_from(const char *keys) {
    return curve_of(loaded(formatted(LINE "%s\n", keys)), 0);
}

static double length_of(Polyarc curve) {
    double length = 0;
    for (int i = 0; i < polyarc_count(&curve); i++) {
        Arc arc = polyarc_arc(&curve, i);
        length += arc_length(&arc);
    }
    return length;
}

static double distance_to(Polyarc curve, double x, double y) {
    double least = INFINITY;
    for (int i = 0; i < polyarc_count(&curve); i++) {
        Arc arc = polyarc_arc(&curve, i);
        Vec2 nearest = arc_nearest(&arc, (Vec2){x, y});
        least = fmin(least, hypot(nearest.x - x, nearest.y - y));
    }
    return least;
}

static int corners_of(Polyarc curve) {
    int count = 0;
    for (int i = !curve.closed; i < polyarc_count(&curve); i++) {
        Vec2 before = polyarc_arc(&curve, (i > 0 ? i : curve.point_count) - 1).end_tangent;
        count += vec_length(vec_sub(polyarc_arc(&curve, i).start_tangent, before)) >= SMOOTH_JOIN;
    }
    return count;
}

Test(curve_keys, curves_have_their_lengths_places_and_corners) {
    static const double PARABOLA = 2.9578857150891951; /* of x² from -1 to 1 */
    static const double ELLIPSE = 9.6884482205476757;  /* with half axes 2 and 1 */
    const struct {
        const char *keys;
        double length, x, y;
        int corners;
    } cases[] = {
        {"radius = 2\narc = 0, 360", 4 * HALF_TURN, 0, -2, 0},
        {"radius = 2\narc = 270, 90", 2 * HALF_TURN, 2, 0, 0},
        {"radius = 1\narc = 0 rad, 1 rad", 1, cos(0.3), sin(0.3), 0},
        {"curve = {t}, {t^2}\nrange = 1, -1", PARABOLA, 0.3, 0.09, 0},
        {"curve = {t}, {t^2}\nrange = -1, 1\nclosed = true", PARABOLA + 2, 0, 1, 2},
        {"curve = {2 * cos(t)}, {sin(t)}\nrange = 0, 360", ELLIPSE, 0, 1, 0},
        {"curve = {rad(t) - sin(t)}, {1 - cos(t)}\nrange = 0, 720", 16, HALF_TURN, 2, 1},
        {"curve = 2 at {t}\nrange = 0, 90", HALF_TURN, sqrt(2), sqrt(2), 0},
        {"curve = {t} cm, -{abs(t)} cm\nrange = -100, 130", 2.3 * sqrt(2), 1, -1, 1},
        {"curve = {t}, {if(t < 0.3, 0, 1)}\nrange = 0, 1", 2, 0.3, 0.5, 2},
        {"curve = {t}, {sqrt(1 - t^2)}\nrange = -1, 1", HALF_TURN, 0, 1, 0},
        {"path = M -1 1 Q 0 -1 1 1", PARABOLA, 0.5, 0.25, 0},
        {"path = M -1 1 q 1 -2 2 0 t 2 0", 2 * PARABOLA, 2, 2, 0},
        {"path = M 0 0 T 3 4", 5, 1.5, 2, 0},
        {"path = M -3 3 C -1 -1 1 -1 3 3 s 4 4 6 0", 6 * PARABOLA, 6, 6, 0},
        {"path = M 0 0 h 3 v 4 z", 12, 1.5, 2, 3},
        {"path = m 1 1 2 0 0 2", 4, 3, 2, 1},
        {"path = M 1 0 A 1 1 0 0 1 0 1", HALF_TURN / 2, sqrt(0.5), sqrt(0.5), 0},
        {"path = M 1 0 A 1 1 0 1 0 0 1", 1.5 * HALF_TURN, -1, 0, 0},
        {"path = M 1 0 A 1 1 0 1 1 0 1", 1.5 * HALF_TURN, 2, 1, 0},
        {"path = M 1 0 A 0.1 -0.1 0 0 1 -1 0", HALF_TURN, 0, 1, 0},
        {"path = M 0 0 A 0 1 0 0 1 3 4 A 1 1 0 0 1 3 4", 5, 1.5, 2, 0},
        {"path = M 0 -2 A 2 1 90 0 1 0 2 a 1 0.5 90 0 1 0 -4 Z", ELLIPSE, 1, 0, 0},
        {"path = M 100 0 A 100 100 0 0 1 -100 0\nscale = 0.01, -0.01", HALF_TURN, 0, -1, 0},
        {"path = M 1 0 A 1 1 0 0 1 -1 0\nscale = 2, 1", ELLIPSE / 2, 0, 1, 0},
        {"path = M 0 0 H {2 * 100}\nscale = 1 cm", 2, 1, 0, 0},
        {"points = 0, 0, 3, 4\nsmooth = true", 5, 1.5, 2, 0},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Polyarc curve = curve_from(cases[i].keys);
        cr_expect_float_eq(length_of(curve), cases[i].length, 2e-6, "%s: %.9g", cases[i].keys,
                           length_of(curve));
        cr_expect_leq(distance_to(curve, cases[i].x, cases[i].y), 1e-6, "%s", cases[i].keys);
        cr_expect_eq(corners_of(curve), cases[i].corners, "%s: %d", cases[i].keys,
                     corners_of(curve));
    }
}

Test(curve_keys, curvature_is_within_half_a_percent) {
    Polyarc curve = curve_from("curve = {2 * cos(t)}, {sin(t)}\nrange = 0, 360");
    cr_expect(curve.closed);
    cr_expect_lt(curve.point_count, 5000);
    for (int i = 0; i < curve.point_count; i++) {
        Arc arc = polyarc_arc(&curve, i);
        double wanted = 2 / pow(4 * pow(arc.start.y, 2) + pow(arc.start.x, 2) / 4, 1.5);
        cr_assert_float_eq(arc.curvature / wanted, 1, 0.005, "%g", arc.curvature / wanted);
    }
}

Test(curve_keys, a_spline_is_the_natural_cubic) {
    Polyarc curve = curve_from("points = -1, 0, 0, 1, 1, 0\nsmooth = true");
    cr_expect_leq(distance_to(curve, 0.5, 0.6875), 1e-6);
    cr_expect_eq(corners_of(curve), 0);
    curve = curve_from("points = 1, 0, 0, 1, -1, 0, 0, -1\nsmooth = true\nclosed = true");
    cr_expect_leq(distance_to(curve, 0.6875, 0.6875), 1e-6);
    cr_expect(curve.closed && corners_of(curve) == 0);
}

Test(curve_keys, a_path_may_be_as_tight_as_the_grammar_allows) {
    static const char *const PAIRS[][2] = {
        {"M.5.5-1-2L+1e1,5.", "M 0.5 0.5 L -1 -2 L 10 5"},
        {"M0,0a1,1,0,011-1", "M 0 0 A 1 1 0 0 1 1 -1"},
        {"M0 0H1 2,3V1E-1", "M 0 0 L 1 0 L 2 0 L 3 0 L 3 0.1"},
        {"M1 1h1v1zl-1 0", "M 1 1 L 2 1 L 2 2 L 1 1 M 1 1 L 0 1"},
        {"M0 0h1z,\n  M2 2\n  v1", "M 0 0 H 1 Z M 2 2 V 3"},
        {"M9 9M0 0h1m0 1h1", "M 0 0 H 1 M 1 1 H 2"},
    };
    for (size_t i = 0; i < sizeof PAIRS / sizeof *PAIRS; i++) {
        const char *clean = formatted(LINE "path = %s\n", PAIRS[i][1]);
        double length = length_of(curve_of(loaded(clean), 0));
        expect_same(formatted(LINE "path = %s\n", PAIRS[i][0]), clean);
        EXPECT_NEAR(length_of(curve_from(formatted("path = %s", PAIRS[i][0]))), length);
    }
    cr_expect_eq(loaded(LINE "path = M0 0h1m0 1h1m0 1h1\n")->bodies[0].shapes.count, 3);
}

Test(curve_keys, mistakes_are_named) {
    static const char *const CASES[][2] = {
        {"path = L 1 1", "starts with M"},
        {"path = M 0 0 L 1", "L takes x y"},
        {"path = M, 0 0 L 1 1", "a number is missing"},
        {"path = M 0 0 L 1,, 1", "a number is missing"},
        {"path = M 0 0 A 1 1 0 2 0 1 1", "0 or 1"},
        {"path = M 0 0 X 1 1", "'X' is not a command"},
        {"path = M 0 0 H 1 Z 2", "'2' is not a command"},
        {"path = M 0 0 H 1e999", "too large"},
        {"path = M 1 1", "no length"},
        {"scale = 0\npath = M 0 0 H 1", "cannot be 0"},
        {"arc = 0, 400\nradius = 1", "whole turn"},
        {"thickness = 3\narc = 0, 90\nradius = 1", "thicker"},
        {"curve = {t}, {sqrt(t)}\nrange = -1, 1", "where t is -1"},
        {"curve = {t}, {time}\nrange = 0, 1", "changes as the scene runs"},
        {"curve = {t}\nrange = 0, 1", "two numbers"},
        {"range = 1, 1\ncurve = {t}, 0", "must differ"},
        {"curve = {t}, 0\nrange = 0, 1\n[params]\nt = 1", "'t' is a param"},
        {"static_friction = 0.2\nfriction = 0.3\nradius = 1", "at least 'friction', which is 0.3"},
        {"static_friction = 0.2\nradius = 1", "by default 0.5"},
        {"inertia = 1\nradius = 1", "for a static body"},
        {"angle = {time}\nradius = 1", "kinematic"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        expect_error(formatted(LINE "%s\n", CASES[i][0]), 3, CASES[i][1]);
    }
    expect_error(LINE "curve = {t}, 0\n", 1, "needs 'range'");
    expect_error("[body a]\narc = 0, 90\nradius = 1\n", 2, "'thickness'");
    expect_error("[body a]\ninertia = hoop\nsize = 1, 1\n", 2, "one circle");
    expect_warning(LINE "curve = {t}, {sin(t)}\nrange = 0, {2 * pi}\n", 3, "deg(");
    expect_no_warning(LINE "curve = {t}, {sin(deg(t))}\nrange = 0, {2 * pi}\n");
}

Test(curve_keys, limits_are_stated) {
    expect_error(repeated(LINE "path = M 0 0", ",\n  h 1", 10000, "\n"), 10003, "10000 segments");
    expect_error(LINE "curve = {t}, {sin(t^2)}\nrange = 0, 1e5\n", 3, "limit is");
    expect_error(LINE "curve = {t}, {t^2}\nrange = 0, 9\ncount = 100000\n", 3, "too many shapes");
}

Test(curve_keys, a_thickness_in_the_defaults_is_for_chains) {
    const Description *scene = loaded("[defaults]\nthickness = 0.1\n" LINE "points = 0, 0, 1, 0\n"
                                      "[chain rope]\nfrom = 0, 1\nto = 2, 1\nlinks = 4\n");
    cr_expect_eq(shape_of(scene, 0, 0)->kind, MP_SHAPE_POLYLINE);
}

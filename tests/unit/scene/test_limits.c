/* Large scenes load, and those past a limit are refused. */
#include "loading.h"
#include <stdlib.h>

Test(limits, leave_room_for_large_scenes) {
    const Description *scene =
        loaded(BALL "layout = grid\ncount = 500, 400\n[scene]\nframes = 1000000");
    cr_expect(scene->body_count == 200000 && scene->frames == 1000000);
    cr_expect_eq(shape_of(loaded("[body]\nsides = 64\nradius = 1"), 0, 0)->points.count, 64);
    cr_expect_eq(loaded(formatted(";%*s\n" BALL, 16 << 20, ""))->body_count, 1);
}

Test(limits, long_lines_of_params_and_likes_need_no_stack) {
    cr_expect_eq(
        loaded(repeated(BALL "mass = {p0}\n[params]\n", "p%d = {p%d + 1}\n", 50000, "p50000 = 0"))
            ->bodies[0]
            .mass,
        50000);
    const Description *scene =
        loaded(repeated("", "[body b%d]\nlike = b%d\n", 50000, "[body b50000]\nradius = 3"));
    cr_expect_eq(shape_of(scene, 0, 0)->radius, 3);
}

Test(limits, on_the_file) {
    char *bytes = calloc(SCENE_MAX_BYTES + 1, 1);
    cr_expect(
        strstr(scene_errors(load_input((SceneInput){.bytes = bytes, .size = SCENE_MAX_BYTES + 1})),
               "the limit is 32 MiB"));
    free(bytes);
    expect_error(repeated("[body ", "a", 256, "]\nradius = 1"), 1, "255 letters");
    expect_error(repeated(BALL "layer = ", "l%d ", 64, ""), 3, "too many layers");
}

Test(limits, on_bodies_and_joints) {
    expect_error(BALL "layout = row\ncount = 1e12", 4, "from 1 to 500000");
    expect_error(BALL "layout = grid\ncount = 500000, 500000", 4,
                 "too many bodies: this makes 250000000000");
    expect_error(BALL "layout = pyramid\ncount = 1000", 4, "too many bodies");
    expect_error(BALL "[chain c]\nfrom = 0, 0\nto = 1, 0\nlinks = 500000", 6, "too many bodies");
    expect_error(BALL "[joint a]\ncount = 500000\n[joint b]\ncount = 1", 6, "too many joints");
}

Test(limits, on_geometry) {
    expect_error("[body]\nsides = 65\nradius = 1", 2, "from 3 to 64");
    expect_error(repeated("[body]\nvertices = ", "1 at %d, ", 65, ""), 2, "too many vertices");
    expect_error(repeated("[body]\nvertices = ", "1 at %d, ", 300, ""), 2, "too many vertices");
    expect_error("[body]\nsides = 64\nradius = {i + 1}\nlayout = row\ncount = 300000", 5,
                 "too many shapes");
    expect_error(repeated(BALL "layout = row\ncount = 100000\n",
                          "[shape s%d]\nbody = ball\nradius = 1\n", 20, ""),
                 62, "too many shapes");
}

/* The error in the first body is found only by making it. */
Test(limits, on_points_are_counted_before_any_shape_is_made) {
    const char *const lines[] = {"0 0, ", "{i} 0, "};
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) {
        const char *line = repeated(
            "[body flat]\nvertices = 0 0, 1 0, 2 0\n[body b0]\ntype = static\npoints = ", lines[i],
            99999, "1 1\n");
        expect_error(formatted("%s%s", line, repeated("", "[body c%d]\nlike = b0\n", 1000, "")),
                     322, "too many shapes");
    }
}

Test(limits, on_sections) {
    expect_error(repeated(BALL, "[text t%d]\n", 1000000, ""), 1000002, "too many sections");
}

Test(limits, on_params) {
    expect_error(repeated(BALL "[params]\n", "p%d = 1\n", 1000001, ""), 1000004, "too many params");
}

Test(limits, on_quantities) {
    cr_expect_eq(loaded(repeated(BALL "[plot]\ny = ", "time ", 999999, ""))->quantity_count,
                 1000000);
    expect_error(repeated(BALL "[plot]\ny = ", "time ", 1000001, ""), 4, "too many quantities");
}

Test(limits, on_events) {
    expect_error(repeated(BALL "layout = row\ncount = 400000\n",
                          "[event e%d]\ntarget = ball\ntime = 0\ntorque = {i}\n", 3, ""),
                 14, "too many events");
}

Test(limits, on_numbers_in_a_list) {
    const char *const line = "[body]\ntype = static\npoints = ";
    cr_expect_eq(loaded(repeated(line, "0 0 1 1 ", 500000, ""))->point_count, 1000000);
    expect_error(repeated(line, "0 0 1 1 ", 500000, "2 2"), 3, "this list is too long");
}

Test(limits, on_arithmetic) {
    cr_expect_eq(value_of(repeated("{", "(", 63, repeated("2", ")", 63, "}"))), 2);
    const char *const openings[] = {"(", "-", "2^", "abs(", "{"};
    for (size_t i = 0; i < sizeof openings / sizeof *openings; i++) {
        expect_error(repeated(BALL "mass = {", openings[i], 100000, ""), 3, "nested too deeply");
    }
    expect_error(repeated(BALL "layout = row\ncount = 100000\nmass = {i", "+1", 1000, "}"), 5,
                 "too much to work out");
}

Test(limits, on_the_run) {
    expect_error(BALL "[scene]\nframes = 10000001", 4, "from 0 to 10000000");
    expect_error(BALL "[scene]\nduration = 1e300", 4, "too many frames");
    expect_error(BALL "[scene]\nfps = 10001", 4, "from 1 to 10000");
    expect_error(BALL "[world]\nrate = 1000001", 4, "the limit is 1000000 in each second");
    expect_error(BALL "[world]\nsubsteps = 65", 4, "from 1 to 64");
    expect_error(BALL "[world]\niterations = 0", 4, "from 1 to 64");
    expect_error(BALL "[view]\nsize = 1e6, 100", 4, "from 16 to 16384");
}

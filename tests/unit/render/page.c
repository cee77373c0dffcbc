#include "rendering.h"

#include <string.h>

TestSuite(page, .fini = forget);

#define DROP "[scene]\ntitle = Drop\n" FLOOR "[body ball]\nradius = 0.5\nposition = 0, 2\n"

Test(page, frame_0_is_there_without_a_script) {
    const char *page = render(DROP FIXED_VIEW, RENDER_HTML)->bytes;
    cr_assert_eq(strncmp(page, "<!DOCTYPE html>", 15), 0);
    cr_assert_eq(occurrences(page, "transform=\"translate(480 200)rotate(0)\""), 1);
    cr_assert_eq(occurrences(page, "<title>Drop</title>"), 1);
    cr_assert_eq(occurrences(page, "\"names\":[\"floor\",\"ball\"]"), 1);
}

Test(page, several_scenes_share_one_player_and_no_ids) {
    const Result *result = render_copies(DROP, RENDER_HTML, WHOLE_RUN, 3);
    cr_assert_eq(occurrences(result->bytes, "<figure "), 3);
    cr_assert_eq(occurrences(result->bytes, "<script>"), 1);
    cr_assert_eq(occurrences(result->bytes, "</html>"), 1);
    cr_assert_eq(occurrences(result->bytes, " id="), 0);
}

Test(page, a_crowd_is_two_paths_a_colour) {
    const char *page = render("[scene]\nframes = 2\n[body box]\nsize = 1, 1\nlayout = grid\n"
                              "count = 25, 20\nspacing = 2\n",
                              RENDER_HTML)
                           ->bytes;
    cr_assert_eq(occurrences(page, "<path data-i"), 2);
    cr_assert_eq(occurrences(page, "\"names\":[[\"box\",500]]"), 1);
    cr_assert_eq(occurrences(page, "\"parts\":"), 1);
    cr_assert_eq(occurrences(page, "ZM"), 499);
}

Test(page, a_cannonball_and_a_pyramid_fit_their_budgets) {
    const char *scene =
        "[scene]\ntitle = Pyramid\nduration = 6\n"
        "[body floor]\ntype = static\nsize = 30, 1\nposition = 0, -0.5\n"
        "[body brick]\nsize = 1, 1\nposition = 0, 0.5\nlayout = pyramid\ncount = 6\n"
        "[body ball]\nradius = 0.6\nmass = 12\nposition = -10, 2\n"
        "velocity = 14 at 12\nappear = 1\ntrail = 1.5\n";
    cr_assert_leq(render(scene, RENDER_HTML)->size, 40000);
    cr_assert_leq(render(scene, RENDER_SVG)->size, 60000);
}

Test(page, time_at_rest_costs_no_bytes) {
    size_t brief = render(DROP, RENDER_HTML)->size;
    size_t lengthy = render(FLOOR "[body ball]\nradius = 0.5\nposition = 0, 2\n"
                                  "[scene]\ntitle = Drop\nduration = 40\n",
                            RENDER_HTML)
                         ->size;
    cr_assert_leq(lengthy, brief + 2);
}

Test(page, it_carries_only_the_parts_of_the_player_that_it_needs) {
    const char *page = render(DROP "[view]\ncontrols = false\n", RENDER_HTML)->bytes;
    cr_assert_eq(occurrences(page, "Path2D") + occurrences(page, "data-stage") +
                     occurrences(page, "mp-clock") + occurrences(page, "data-as") +
                     occurrences(page, "⁰¹²"),
                 0);
    page = render(DROP "label = ball\n", RENDER_HTML)->bytes;
    cr_assert(strstr(page, "[data-${") && strstr(page, ".mp-clock") && !strstr(page, "Path2D"));
}

Test(page, bodies_at_rest_take_no_room_in_the_store) {
    const Description *scene =
        load("[scene]\nduration = 2\n[world]\ngravity = none\n"
             "[body b]\nradius = 0.1\nlayout = row\ncount = 500\nspacing = 1\n");
    Run *run = rerun();
    FILE *frames = tmpfile();
    Recording *recording = recording_create(scene, run_cast(run), store_in(frames));
    for (int frame = 0; frame <= scene->frames; frame++) {
        cr_assert_eq(recording_add_frame(recording, run_frame(run, frame)), RENDER_DONE);
    }
    cr_assert_lt(ftell(frames), 3 * 500 * 20);
    recording_free(recording);
    fclose(frames);
}

/* png, gif and mp4, read back by ffmpeg. */
#include "output/ffmpeg.h"
#include "rendering.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

TestSuite(pictures, .fini = forget);

/* A red square of 20 pixels goes from x = 20 to x = 140 in half a second. */
#define SLIDE                                                                                      \
    "[scene]\nduration = 0.5\nfps = 20\n[world]\ngravity = 0, 0\n"                                 \
    "[body b]\nsize = 1, 1\ncolor = #f00\nposition = -3, 0\nvelocity = 12, 0\n"                    \
    "[view]\nsize = 160, 90\ncenter = 0, 0\nwidth = 8\n"

enum { WIDTH = 160, HEIGHT = 90, MOST_PICTURES = 32 };

typedef struct Pixel {
    uint8_t red, green, blue, alpha;
} Pixel;

static Pixel pictures[MOST_PICTURES][HEIGHT][WIDTH];

static void fail_with(void *context, const char *message) {
    (void)context;
    cr_assert_fail("%s", message);
}

/* Returns the number of pictures. */
static size_t decode(const Result *result) {
    static const char *const ARGUMENTS[] = {
        "ffmpeg",      "-v", "error",    "-y",       "-i",   FFMPEG_EXTRA_INPUT, "-vsync",
        "passthrough", "-f", "rawvideo", "-pix_fmt", "rgba", FFMPEG_RESULT,      NULL};
    FILE *encoded = tmpfile();
    FILE *decoded = tmpfile();
    fwrite(result->bytes, 1, result->size, encoded);
    rewind(encoded);
    Ffmpeg ffmpeg;
    RenderListener listener = {.error = fail_with};
    cr_assert(ffmpeg_start(&ffmpeg, &listener, ARGUMENTS, decoded, encoded));
    cr_assert(ffmpeg_finish(&ffmpeg, true));
    rewind(decoded);
    size_t count = fread(pictures, sizeof *pictures, MOST_PICTURES, decoded);
    fclose(encoded);
    fclose(decoded);
    return count;
}

static void assert_square_at(size_t picture, int x) {
    Pixel on = pictures[picture][HEIGHT / 2][x];
    Pixel off = pictures[picture][HEIGHT / 2][(x + WIDTH / 2) % WIDTH];
    cr_assert(on.red > 240 && on.green < 20 && on.blue < 20, "no square at %d", x);
    cr_assert(off.red > 245 && off.green > 245 && off.blue > 245, "no paper");
}

Test(pictures, a_png_shows_the_moment_asked_for_or_else_the_end) {
    cr_assert_eq(decode(render_copies(SLIDE, RENDER_PNG, 0.25, 1)), 1);
    assert_square_at(0, 80);
    cr_assert_eq(decode(render(SLIDE, RENDER_PNG)), 1);
    assert_square_at(0, 140);
}

Test(pictures, a_png_may_be_transparent) {
    decode(render(SLIDE "background = none\n", RENDER_PNG));
    cr_assert(pictures[0][0][0].alpha == 0 && pictures[0][HEIGHT / 2][140].alpha == 255);
}

Test(pictures, a_gif_has_every_frame_in_exact_colours) {
    const Result *result = render(SLIDE, RENDER_GIF);
    cr_assert_eq(memcmp(result->bytes, "GIF89a", 6), 0);
    cr_assert(result->progress_done > 11 && result->progress_done == result->progress_total);
    cr_assert_eq(decode(result), 11);
    assert_square_at(0, 20);
    assert_square_at(10, 140);
    cr_assert_eq(memcmp(&pictures[5][HEIGHT / 2][80], &(Pixel){255, 0, 0, 255}, sizeof(Pixel)), 0);
}

Test(pictures, an_mp4_plays_at_the_views_speed_on_paper) {
    const Result *result = render(SLIDE "speed = 0.5\nbackground = none\n", RENDER_MP4);
    cr_assert_eq(memcmp(result->bytes + 4, "ftyp", 4), 0);
    cr_assert_eq(decode(result), 21);
    assert_square_at(5, 50);
    assert_square_at(20, 140);
}

Test(pictures, an_mp4_may_have_odd_sides) {
    cr_assert_gt(render(FLOOR "[scene]\nframes = 2\n[view]\nsize = 161, 91\n", RENDER_MP4)->size,
                 0);
}

static void assert_refused(RenderFormat format, const char *advice) {
    const Result *result = render_copies(SLIDE, format, WHOLE_RUN, 1);
    cr_assert(!result->succeeded && result->size == 0);
    cr_assert_not_null(strstr(result->errors, advice), "it said: %s", result->errors);
}

Test(pictures, without_librsvg_it_says_what_to_install_and_html_still_works) {
    setenv("MOONPHYS_LIBRSVG", "/no/such/librsvg.so", 1);
    assert_refused(RENDER_PNG, "apt install librsvg2-2");
    assert_refused(RENDER_GIF, "apt install librsvg2-2");
    cr_assert_gt(render(SLIDE, RENDER_HTML)->size, 0);
}

Test(pictures, without_ffmpeg_it_says_what_to_install_and_png_still_works) {
    setenv("PATH", "/no/such/place", 1);
    assert_refused(RENDER_MP4, "apt install ffmpeg");
    assert_refused(RENDER_GIF, "apt install ffmpeg");
    cr_assert_gt(render(SLIDE, RENDER_PNG)->size, 0);
}

Test(pictures, an_ffmpeg_that_dies_is_quoted) {
    char directory[] = "/tmp/moonphys-test-XXXXXX";
    char program[64];
    snprintf(program, sizeof program, "%s/ffmpeg", mkdtemp(directory));
    FILE *script = fopen(program, "w");
    fputs("#!/bin/sh\necho 'Unknown encoder' >&2\nexit 1\n", script);
    fclose(script);
    chmod(program, S_IRWXU);
    setenv("PATH", directory, 1);
    assert_refused(RENDER_MP4, "ffmpeg failed: Unknown encoder");
    unlink(program);
    rmdir(directory);
}

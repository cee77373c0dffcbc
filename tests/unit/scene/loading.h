/* Loads scenes from strings, and checks what comes of them. Scenes are freed as the next is loaded.
 */
#ifndef MOONPHYS_TESTS_LOADING_H
#define MOONPHYS_TESTS_LOADING_H

#include <criterion/criterion.h>
#include <math.h>
#include <scene/load.h>
#include <string.h>

#define DEGREE (3.14159265358979323846 / 180)

/* Two lines, to which more of the ball's keys can be added. */
#define BALL "[body ball]\nradius = 1\n"
#define FLOOR "[body floor]\ntype = static\nsize = 9, 1\n"
#define BOB "[body bob]\nradius = 1\nposition = 3, 0\n"

#define EXPECT_NEAR(got, wanted)                                                                   \
    cr_expect_float_eq(got, wanted, 1e-12, "%s is %.17g", #got, (double)(got))
#define EXPECT_AT(vector, wanted_x, wanted_y)                                                      \
    do {                                                                                           \
        EXPECT_NEAR((vector).x, wanted_x);                                                         \
        EXPECT_NEAR((vector).y, wanted_y);                                                         \
    } while (0)

/* The file is called test.ini. */
Scene *load_input(SceneInput input);
Scene *load_text(const char *text);

/* These fail the test on any error. `loaded_with` takes settings, ending with NULL. */
const Description *loaded(const char *text);
const Description *loaded_with(const char *text, ...);

/* The value of a number or of {arithmetic}. */
double value_of(const char *number);

const SceneShape *shape_of(const Description *scene, int body, int shape);
const mp_vec2 *points_of(const Description *scene, int body, int shape);

/* Exactly one message of that severity, on that line, and holding those words. */
void expect_error(const char *text, int line, const char *words);
void expect_warning(const char *text, int line, const char *words);
void expect_no_warning(const char *text);

/* The same description, to the bit, but for line numbers. */
void expect_same(const char *untidy, const char *clean);
void expect_same_bytes(const void *untidy, size_t size, const char *clean);

int count_in(const char *text, const char *words);

/* Text that lasts until the test ends. In `repeated`, the pattern may hold %d twice: the index, and
 * the index plus one. */
const char *formatted(const char *format, ...) __attribute__((format(printf, 1, 2)));
const char *repeated(const char *head, const char *pattern, int count, const char *tail);

#endif

/* Writes a scene a section at a time, plays it through the loader and the run, and keeps its
 * frames.
 *
 * A scene can be played in a mirror, or with its sections in reverse order. What comes back is
 * always as for the scene as written, so one check serves for all three. */
#ifndef MOONPHYS_TESTS_PLAYBACK_H
#define MOONPHYS_TESTS_PLAYBACK_H

#include "checks.h"

#include <run/frames.h>

enum { FPS = 60 };

typedef enum Variant { AS_WRITTEN = 0, MIRRORED = 1, REORDERED = 2 } Variant;

/* Holds for the rest of the test. */
void use_variant(unsigned variant_bits);

/* The keys follow the header, parted by " | ". Each %g is written in full. */
__attribute__((format(printf, 1, 2))) void section(const char *format, ...);

#define SPACE "[world] gravity = 0, 0"
#define AWAKE "[world] sleep = false"
#define FLOOR "[body floor] type = static | size = 200, 1 | position = 0, -0.5"
#define SLICK " | friction = 0 | restitution = 1"

/* Plays the sections written since the last play. With MOONPHYS_SHOW_SCENES set, it prints them. */
void play(double seconds);

/* The same, and samples a quantity that a mirror does not change, such as "rod.force". */
const double *play_sampling(double seconds, const char *quantity);

/* The arrow in a frame on a body that has `arrows = forces`, from the body or joint that is named;
 * nothing if there is none. */
mp_vec2 force_at(int frame, const char *body, ForceKind kind, const char *source);

/* What the engine counted in the last play. */
mp_effort last_effort(void);
mp_shortcut last_shortcut(mp_shortcut_kind kind);

typedef struct Motion {
    double time;
    double x, y, angle, vx, vy, spin;
    bool present, asleep;
} Motion;

/* One body's frames, which last until the next play. */
typedef struct Track {
    const Motion *at;
    int frames; /* the snapshots are 0 to `frames` */
    Motion start, end;
    double mass, inertia;
} Track;

__attribute__((format(printf, 1, 2))) Track track(const char *name_format, ...);

#define EACH_FRAME(now, body)                                                                      \
    for (const Motion *(now) = (body).at; (now) <= (body).at + (body).frames; (now)++)

/* From the first frame to the last. */
double moved(Track body);

double highest(Track body, int from_frame);
double lowest(Track body);
bool ever_slept(Track body);

/* The mean time between a body's passes through x = 0 toward the left; NaN without two. */
double period_of(Track body);

/* Kinetic and potential, of the dynamic bodies whose names begin so. */
double energy_at(int frame, const char *name_start, double gravity);

/* Its largest change from frame 0. */
double energy_drift(const char *name_start, double gravity);

/* A case of the exam: three variants of its check, and the check with other numbers. */
#define EXAM(name, check, with_other_numbers)                                                      \
    Test(exam_##name, as_written) {                                                                \
        check;                                                                                     \
    }                                                                                              \
    Test(exam_##name, mirrored) {                                                                  \
        use_variant(MIRRORED);                                                                     \
        check;                                                                                     \
    }                                                                                              \
    Test(exam_##name, reordered) {                                                                 \
        use_variant(REORDERED);                                                                    \
        check;                                                                                     \
    }                                                                                              \
    Test(exam_##name, other_numbers) {                                                             \
        with_other_numbers;                                                                        \
    }

/* A test that runs as written, and again both mirrored and reordered. */
#define SCENE_TEST(suite, name)                                                                    \
    static void check_##suite##_##name(void);                                                      \
    Test(suite, name) {                                                                            \
        check_##suite##_##name();                                                                  \
    }                                                                                              \
    Test(suite, name##_reversed) {                                                                 \
        use_variant(MIRRORED | REORDERED);                                                         \
        check_##suite##_##name();                                                                  \
    }                                                                                              \
    static void check_##suite##_##name(void)

#endif

#include "drawing/timeline.h"
#include "drawing/track.h"
#include "drawing/varint.h"
#include "rendering.h"
#include "support/rounding.h"

static Arena arena;

static void free_arena(void) {
    arena_free(&arena);
}

TestSuite(tracks, .fini = free_arena);

static double random_between(uint64_t *state, double low, double high) {
    *state = *state * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return low + (high - low) * (double)(*state >> 11) / (double)(UINT64_C(1) << 53);
}

enum { FRAMES = 400 };

/* Rests, flights, impacts, jitter and jumps, at sizes from a speck to far off the screen. */
static void invent_motion(uint64_t *seed, double values[FRAMES][TRACK_MOST_WIDTH], int channel) {
    double size = power_of_ten((int)random_between(seed, -3, 7));
    double position = random_between(seed, -size, size);
    double velocity = 0;
    double acceleration = 0;
    double jitter = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
        if (random_between(seed, 0, 1) < 0.03) {
            double moves = random_between(seed, 0, 1) < 0.6;
            velocity = moves * random_between(seed, -size, size) / 50;
            acceleration = moves * random_between(seed, -size, size) / 2000;
            jitter = random_between(seed, 0, 1) < 0.2 ? size / 1000 : 0;
            position += random_between(seed, 0, 1) < 0.1 ? size : 0;
        }
        velocity += acceleration;
        position += velocity;
        values[frame][channel] = position + random_between(seed, -jitter, jitter);
    }
}

Test(tracks, every_frame_stays_within_the_tolerance) {
    static double values[FRAMES][TRACK_MOST_WIDTH];
    for (uint64_t trial = 0; trial < 600; trial++) {
        uint64_t seed = trial;
        int width = 1 + (int)(trial % TRACK_MOST_WIDTH);
        double tolerance = random_between(&seed, 0.005, 0.5);
        for (int channel = 0; channel < width; channel++) {
            invent_motion(&seed, values, channel);
        }
        Track track;
        track_init(&track, &arena, width, tolerance);
        bool given[FRAMES];
        for (int frame = 0; frame < FRAMES; frame++) {
            given[frame] = trial % 4 != 0 || (frame + trial) / 17 % 3 != 0;
            if (given[frame]) {
                track_add(&track, frame, values[frame]);
            }
        }
        track_finish(&track);
        double worst = 0;
        for (int frame = 0; frame < FRAMES; frame++) {
            double drawn[TRACK_MOST_WIDTH];
            track_sample(&track, frame, drawn);
            for (int channel = 0; channel < width && given[frame]; channel++) {
                worst = max_of(worst, fabs(drawn[channel] - values[frame][channel]));
            }
        }
        cr_assert_leq(worst, tolerance, "trial %d: off by %g", (int)trial, worst);
    }
}

static Track track_of_parabola(double start, double velocity, double acceleration) {
    Track track;
    track_init(&track, &arena, 1, 0.04);
    for (int frame = 0; frame <= 1000; frame++) {
        double value = start + velocity * frame + acceleration * frame * frame / 2;
        track_add(&track, frame, &value);
    }
    track_finish(&track);
    return track;
}

Test(tracks, rest_is_one_key_and_steady_motion_two) {
    cr_assert_eq(track_of_parabola(12.34, 0, 0).key_count, 1);
    cr_assert_eq(track_of_parabola(12.34, 0.77, 0).key_count, 2);
}

/* A chord of n frames strays a n² / 8 from a parabola, so 0.04 allows about 18 frames a key. */
Test(tracks, a_curve_takes_few_keys) {
    cr_assert_leq(track_of_parabola(0, 0, 0.001).key_count, 1000 / 14);
}

Test(tracks, sampling_works_backward_between_frames_and_past_the_ends) {
    Track track = track_of_parabola(5, 2, 0);
    const double cases[][2] = {{900, 1805}, {10.5, 26}, {-3, 5}, {2000, 2005}, {0.25, 5.5}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        double value = 0;
        track_sample(&track, cases[i][0], &value);
        cr_assert_float_eq(value, cases[i][1], 1e-9);
    }
}

Test(tracks, what_flies_off_without_bound_stays_a_whole_number) {
    Track track = track_of_parabola(0, 0, 1e290);
    double value = 0;
    track_sample(&track, 1000, &value);
    cr_assert(value > 1e12 && value < 1e15);
}

Test(tracks, varints_are_as_the_protocol_says_and_read_back) {
    Text text = {.arena = &arena};
    const int64_t numbers[] = {0, -1, 15, 16, -1000, INT64_C(1) << 52};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        varint_add_signed(&text, numbers[i]);
    }
    cr_assert_str_eq(text_string(&text), "ABegBv-BggggggggggI");
    size_t offset = 0;
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        cr_assert_eq(varint_read_signed(&text, &offset), numbers[i]);
    }
}

Test(tracks, a_timeline_is_hidden_wherever_it_was_not_marked) {
    Timeline *timeline = timeline_create(&arena);
    timeline_mark_span(timeline, 2, 4, SHOWN);
    timeline_mark(timeline, 5, DIMMED);
    timeline_mark(timeline, 8, SHOWN);
    timeline_finish(timeline, 9);
    const Showing expected[] = {HIDDEN, HIDDEN, SHOWN,  SHOWN, SHOWN,
                                DIMMED, HIDDEN, HIDDEN, SHOWN, HIDDEN};
    for (int frame = 0; frame <= 9; frame++) {
        cr_assert_eq(timeline_at(timeline, frame), expected[frame]);
        cr_assert_eq(timeline_at(timeline, frame + 0.9), expected[frame]);
    }
}

Test(tracks, numbers_print_short_and_never_as_minus_zero) {
    Text text = {.arena = &arena};
    TEXT_DRAW(&text, "$ $ $ $ $ $ $", 1.5, -0.0004, 120, -0.0625, 0.9996, 1e20, NAN);
    cr_assert_str_eq(text_string(&text), "1.5 0 120 -0.063 1 1e20 0");
}

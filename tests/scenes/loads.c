#include "loads.h"

#include <stdio.h>
#include <stdlib.h>

void compare(Watch *watched, int frame, mp_vec2 expected) {
    mp_vec2 found = force_at(frame, watched->body, watched->kind, watched->source);
    double miss = distance_between(found, expected);
    watched->worst_frame = miss > watched->miss ? frame : watched->worst_frame;
    watched->miss = worse(watched->miss, miss);
    watched->peak = fmax(watched->peak, hypot(expected.x, expected.y));
    watched->frames++;
}

void judge(const Watch *watched) {
    checking("%s on %s, at frame %d", watched->source, watched->body, watched->worst_frame);
    double percent = 100 * watched->miss / watched->peak;
    if (getenv("MOONPHYS_SHOW_ERRORS")) {
        fprintf(stderr, "%s %s: %s on %s, %.2g%% at frame %d\n", criterion_current_suite->name,
                criterion_current_test->name, watched->source, watched->body, percent,
                watched->worst_frame);
    }
    EXPECT_AT_LEAST(watched->frames, 10);
    EXPECT_AT_MOST(percent, 0.5);
}

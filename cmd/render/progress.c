#include "progress.h"

#include <stdbool.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

static const double SECONDS_BEFORE_SHOWING = 1;
static const double SECONDS_BETWEEN_DRAWS = 0.1;
static const char FULL_BAR[] = "########################";

/* There is one terminal, and any message may need the bar out of its way. */
static struct {
    bool enabled;
    double next_draw;
    int width_drawn;
    int part, part_count;
} bar = {.part_count = 1};

double clock_seconds(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

void progress_enable(void) {
    bar.enabled = isatty(STDERR_FILENO);
    bar.next_draw = clock_seconds() + SECONDS_BEFORE_SHOWING;
}

void progress_disable(void) {
    bar.enabled = false;
    bar.width_drawn = 0;
}

void progress_enter_part(int part, int part_count) {
    bar.part = part;
    bar.part_count = part_count;
}

void progress_show(const char *activity, double fraction_done) {
    if (!bar.enabled || clock_seconds() < bar.next_draw) {
        return;
    }
    bar.next_draw = clock_seconds() + SECONDS_BETWEEN_DRAWS;
    fraction_done = (bar.part + fraction_done) / bar.part_count;
    int length = (int)sizeof FULL_BAR - 1;
    bar.width_drawn = fprintf(stderr, "\r%-10s [%-*.*s] %3d%%", activity, length,
                              (int)(fraction_done * length), FULL_BAR, (int)(fraction_done * 100));
    fflush(stderr);
}

void progress_clear(void) {
    if (bar.width_drawn > 0) {
        fprintf(stderr, "\r%*s\r", bar.width_drawn, "");
        fflush(stderr);
        bar.width_drawn = 0;
    }
}

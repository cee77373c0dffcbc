/* moonphys-bench: how fast and how well the engine runs, beside its peers. */
#include "reports.h"
#include "stage.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>

enum { DEFAULT_REPEATS = 3, MOST_REPEATS = 1000, DECIMAL = 10, EXIT_USAGE = 2 };

static const char USAGE[] =
    "usage: moonphys-bench [--repeats N] [--alone] [--set NAME.KEY=VALUE]... [SCENE...]\n"
    "       moonphys-bench [--repeats N] --auto [SCENE...]\n"
    "       moonphys-bench [--repeats N] --studies [STUDY...]\n"
    "       moonphys-bench --memory\n"
    "\n"
    "Times a step of each scene in CPU time, beside Box2D 3.2 and Chipmunk 7 if the build found\n"
    "them. A SCENE is a path ending in .ini, or a name under scenes/bench; by default all ten.\n"
    "\n"
    "  --repeats N  take the best of at least N runs (3)\n"
    "  --alone      leave the peers out\n"
    "  --set        override a key, as moonphys-render does\n"
    "  --auto       what the scenes cost at rate = auto\n"
    "  --studies    how the cost of a step changes: wide, tall, emitted, asleep, bouncy,\n"
    "               weightless, falling, formula, waiting, heap, hub, asked\n"
    "  --memory     bytes a body in a pile, and allocations in steady steps\n";

static const struct option OPTIONS[] = {
    {"repeats", required_argument, NULL, 'r'}, {"alone", no_argument, NULL, 'l'},
    {"set", required_argument, NULL, 's'},     {"auto", no_argument, NULL, 'a'},
    {"studies", no_argument, NULL, 't'},       {"memory", no_argument, NULL, 'm'},
    {"help", no_argument, NULL, 'h'},          {0},
};

typedef void Report(const Request *request);

static void report_usage(const Request *request) {
    (void)request;
    fputs(USAGE, stdout);
}

static int read_repeats(const char *text) {
    char *end = NULL;
    long repeats = strtol(text, &end, DECIMAL);
    if (*end != '\0' || repeats < 1 || repeats > MOST_REPEATS) {
        give_up(text, "--repeats takes a whole number from 1 to 1000");
    }
    return (int)repeats;
}

/* NULL for bad usage. */
static Report *read_options(int count, char **arguments, Request *request, const char **settings) {
    Report *report = report_race;
    for (int option = 0; (option = getopt_long(count, arguments, "h", OPTIONS, NULL)) != -1;) {
        switch (option) {
        case 'r':
            request->repeats = read_repeats(optarg);
            break;
        case 'l':
            request->alone = true;
            break;
        case 's':
            *settings++ = optarg;
            break;
        case 'a':
            report = report_auto_rate;
            break;
        case 't':
            report = report_studies;
            break;
        case 'm':
            report = report_memory;
            break;
        case 'h':
            return report_usage;
        default:
            return NULL;
        }
    }
    request->names = (const char *const *)arguments + optind;
    bool unused = (request->settings[0] && report != report_race) ||
                  (request->names[0] && report == report_memory);
    return unused ? NULL : report;
}

int main(int count, char **arguments) {
    setvbuf(stdout, NULL, _IOLBF, 0);
    const char **settings = allocate(count, sizeof *settings);
    Request request = {.settings = settings, .repeats = DEFAULT_REPEATS};
    Report *report = read_options(count, arguments, &request, settings);
    if (report) {
        report(&request);
    } else {
        fputs(USAGE, stderr);
    }
    free((void *)settings);
    return report ? EXIT_SUCCESS : EXIT_USAGE;
}

/* The tables that the benchmark prints. */
#ifndef MOONPHYS_BENCH_REPORTS_H
#define MOONPHYS_BENCH_REPORTS_H

#include <stdbool.h>

typedef struct Request {
    const char *const *names;    /* ends with NULL; none asks for a report's usual ones */
    const char *const *settings; /* as for --set; ends with NULL */
    int repeats;
    bool alone; /* without the peers */
} Request;

/* The time a step and the quality figure on each engine, and our time as a ratio to each peer's. */
void report_race(const Request *request);

/* The rate that `auto` chooses, and the CPU time that a second of the scene then takes. */
void report_auto_rate(const Request *request);

/* How the time a step changes when one thing about a scene does. */
void report_studies(const Request *request);

/* The bytes that a body in a pile takes, and the allocations of steady steps. */
void report_memory(const Request *request);

#endif

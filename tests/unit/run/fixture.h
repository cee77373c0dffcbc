/* One run at a time, started from a scene's text. */
#ifndef MOONPHYS_TESTS_RUN_FIXTURE_H
#define MOONPHYS_TESTS_RUN_FIXTURE_H

#include <checks.h>
#include <run/run.h>

#define SPACE "[world]\ngravity = 0, 0\nrate = 60\n"
#define FLOOR "[body floor]\ntype = static\nsize = 100, 1\nposition = 0, -0.5\n"
#define BALL "[body ball]\nradius = 0.5\nmass = 2\n"

extern Run *run;
extern RunWarning warnings[];
extern int warning_count;

/* `columns` is a list of quantities, or NULL. Any earlier run is ended. */
void start(const char *text, const char *columns);

/* For a suite's `.fini`. */
void finish(void);

/* Each ends the test if the run fails. */
const Frame *frame(int index);
const double *columns_at(double seconds);
void run_to_end(void);

#endif

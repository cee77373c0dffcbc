/* The clock, and a progress bar on standard error for a command that has run over a second. */
#ifndef MOONPHYS_COMMAND_PROGRESS_H
#define MOONPHYS_COMMAND_PROGRESS_H

/* Since some fixed moment. */
double clock_seconds(void);

/* Without this call, or off a terminal, the others do nothing. */
void progress_enable(void);

void progress_show(const char *activity, double fraction_done);

/* Leaves the cursor at the start of an empty line. */
void progress_clear(void);

#endif

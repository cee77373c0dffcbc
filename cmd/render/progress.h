/* The clock, and a progress bar on standard error for a command that has run over a second. */
#ifndef MOONPHYS_COMMAND_PROGRESS_H
#define MOONPHYS_COMMAND_PROGRESS_H

/* Since some fixed moment. */
double clock_seconds(void);

/* Without this call, or off a terminal, the others do nothing. */
void progress_enable(void);

void progress_disable(void);

/* Until the next call, what is shown is a share of this part of the whole. */
void progress_enter_part(int part, int part_count);

void progress_show(const char *activity, double fraction_done);

/* Leaves the cursor at the start of an empty line. */
void progress_clear(void);

#endif

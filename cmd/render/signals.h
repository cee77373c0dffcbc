/* A signal that ends the command first ends its children, and then has its files removed. */
#ifndef MOONPHYS_COMMAND_SIGNALS_H
#define MOONPHYS_COMMAND_SIGNALS_H

#include <signal.h>
#include <sys/types.h>

/* No signal comes between these two. */
sigset_t signals_hold(void);
void signals_release(const sigset_t *earlier);

/* `tidy` may make only the calls that are safe in a handler. NULL is allowed. */
void signals_tidy_with(void (*tidy)(void));

/* There may be MOST_JOBS at a time. Hold signals from making one until it is added. */
void signals_add_child(pid_t child);

/* Kills them all, waits for them, and forgets them. */
void signals_end_children(void);
void signals_forget_children(void);

#endif

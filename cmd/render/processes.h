/* Shares numbered pieces of work among child processes. What each piece writes and says comes out
 * in order, as if one process had done them all. */
#ifndef MOONPHYS_COMMAND_PROCESSES_H
#define MOONPHYS_COMMAND_PROCESSES_H

#include "output.h"

typedef struct Work {
    Status (*do_piece)(const void *context, int piece, Output *output); /* it writes text only */
    const void *context;
    int first, count;
} Work;

typedef struct Tally {
    Status status;    /* the worst */
    int done, failed; /* pieces; the second are among the first */
} Tally;

static inline void tally_add(Tally *tally, Status status) {
    tally->status = worse_of(tally->status, status);
    tally->done++;
    tally->failed += status != STATUS_DONE;
}

/* Those that this process may use. */
int core_count(void);

/* Goes on until the output fails or a child is lost. False, with nothing done, if no child can be
 * made. */
bool processes_run(Work work, int process_count, Output *output, Tally *tally);

#endif

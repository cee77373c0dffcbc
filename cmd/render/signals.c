#include "signals.h"

#include "options.h"

#include <sys/wait.h>

static const int ENDING_SIGNALS[] = {SIGHUP,  SIGINT,  SIGQUIT, SIGTERM, SIGALRM,
                                     SIGUSR1, SIGUSR2, SIGXCPU, SIGABRT};

/* Global, because a signal handler has no other way to find them. */
static volatile sig_atomic_t children[MOST_JOBS];
static volatile sig_atomic_t child_count;
static void (*volatile tidy_up)(void);

sigset_t signals_hold(void) {
    sigset_t all;
    sigset_t earlier;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &earlier);
    return earlier;
}

void signals_release(const sigset_t *earlier) {
    sigprocmask(SIG_SETMASK, earlier, NULL);
}

void signals_forget_children(void) {
    child_count = 0;
}

void signals_end_children(void) {
    sigset_t earlier = signals_hold();
    for (; child_count > 0; child_count--) {
        kill(children[child_count - 1], SIGKILL);
        waitpid(children[child_count - 1], NULL, 0);
    }
    signals_release(&earlier);
}

/* Children go first, or one might make a file anew. */
static void tidy_and_end(int signal_number) {
    signals_end_children();
    if (tidy_up != NULL) {
        tidy_up();
    }
    signal(signal_number, SIG_DFL);
    raise(signal_number);
}

/* A signal that is ignored, as under nohup, stays ignored. */
static void catch_ending_signals(void) {
    struct sigaction action = {.sa_handler = tidy_and_end};
    sigfillset(&action.sa_mask);
    for (size_t i = 0; i < sizeof ENDING_SIGNALS / sizeof *ENDING_SIGNALS; i++) {
        struct sigaction earlier;
        if (sigaction(ENDING_SIGNALS[i], NULL, &earlier) == 0 && earlier.sa_handler == SIG_DFL) {
            sigaction(ENDING_SIGNALS[i], &action, NULL);
        }
    }
}

void signals_tidy_with(void (*tidy)(void)) {
    tidy_up = tidy;
    catch_ending_signals();
}

void signals_add_child(pid_t child) {
    children[child_count++] = child;
    catch_ending_signals();
}

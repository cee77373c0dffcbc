/* The command's exit statuses, and what it says on standard error. */
#ifndef MOONPHYS_COMMAND_MESSAGES_H
#define MOONPHYS_COMMAND_MESSAGES_H

#include <stdio.h>

#define PROGRAM_NAME "moonphys-render"

#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

/* Where several apply, the highest is returned. */
typedef enum Status {
    STATUS_DONE = 0,
    STATUS_NOT_MET = 1,   /* an expectation, a comparison or a solve */
    STATUS_BAD_INPUT = 2, /* usage, a scene or a file to compare with */
    STATUS_FAILED = 3     /* the run or the output */
} Status;

/* What a message is about: a line, a whole file (line 0), or the command itself (no file). */
typedef struct Place {
    const char *file;
    int line;
} Place;

#define THE_COMMAND ((Place){0})

static inline Status worse_of(Status a, Status b) {
    return a > b ? a : b;
}

/* Returns `status`. */
PRINTF_LIKE(4, 5)
Status say(const char *severity, Status status, Place place, const char *format, ...);
#define complain(...) say("error", __VA_ARGS__)
#define give_warning(...) say("warning", STATUS_DONE, __VA_ARGS__)
#define give_note(...) say("note", STATUS_DONE, __VA_ARGS__)

Status complain_of_memory(void);

/* Standard error, unless messages are diverted. It clears the progress bar first. */
FILE *message_stream(void);
void messages_divert(FILE *stream);

/* Makes every message name the params of a run, such as "slope = 20", until this is given NULL. */
void messages_name_run(const char *params);

#endif

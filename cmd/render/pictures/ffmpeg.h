/* Runs ffmpeg as a child, without a shell, and feeds it through its standard input. */
#ifndef MOONPHYS_COMMAND_FFMPEG_H
#define MOONPHYS_COMMAND_FFMPEG_H

#include "messages.h"

#include <stdbool.h>
#include <sys/types.h>

typedef struct Ffmpeg {
    pid_t process;
    int feed, log;
    bool has_stopped_reading;
} Ffmpeg;

/* Those that return a status complain of their own failures. */

Status ffmpeg_find(void);

/* `arguments` starts with the program's name and ends with NULL. */
Status ffmpeg_start(Ffmpeg *ffmpeg, const char *const *arguments);

void ffmpeg_feed(Ffmpeg *ffmpeg, const void *bytes, size_t length);

/* Ends the input and waits. A `status` that has already failed is passed on in silence. */
Status ffmpeg_finish(Ffmpeg *ffmpeg, Status status);

#endif

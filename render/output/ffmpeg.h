/* Runs ffmpeg as a child, without a shell, and feeds it through its standard input. */
#ifndef MOONPHYS_RENDER_FFMPEG_H
#define MOONPHYS_RENDER_FFMPEG_H

#include <render/render.h>
#include <sys/types.h>

/* How ffmpeg's arguments name the two files that it is handed, which have no names of their own. */
#define FFMPEG_RESULT "/dev/fd/3"
#define FFMPEG_EXTRA_INPUT "/dev/fd/4"

typedef struct Ffmpeg {
    const RenderListener *listener;
    pid_t process;
    int feed;
    FILE *log;
} Ffmpeg;

/* These three report their own failures. */

bool ffmpeg_is_installed(const RenderListener *listener);

/* `arguments` starts with the program's name and ends with NULL. `extra_input` may be NULL. */
bool ffmpeg_start(Ffmpeg *ffmpeg, const RenderListener *listener, const char *const *arguments,
                  FILE *result, FILE *extra_input);

/* Ends the input and waits. `fed_all` is false if ffmpeg_feed failed. */
bool ffmpeg_finish(Ffmpeg *ffmpeg, bool fed_all);

/* Returns false when ffmpeg has stopped reading. */
bool ffmpeg_feed(const Ffmpeg *ffmpeg, const void *bytes, size_t length);

/* Ends it and says nothing, for when the failure was not its own. */
void ffmpeg_abandon(Ffmpeg *ffmpeg);

#endif

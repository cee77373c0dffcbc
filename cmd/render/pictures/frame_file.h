/* The renderer's stores of frames: stretches of one file that has no name, so that nothing is left
 * behind however the command ends. Failures leave their cause in errno. */
#ifndef MOONPHYS_COMMAND_FRAME_FILE_H
#define MOONPHYS_COMMAND_FRAME_FILE_H

#include <render/render.h>
#include <stdio.h>
#include <sys/types.h>

typedef struct FrameFile {
    FILE *stream; /* NULL if it could not be opened */
    off_t size;
    const struct FrameStretch *reader; /* that the stream is placed for; NULL while it is written */
} FrameFile;

typedef struct FrameStretch {
    FrameFile *file;
    off_t start, place;
} FrameStretch;

FrameFile frame_file_open(void);

/* Starts a stretch at the file's end. All are written, one after another, before any is read. */
FrameStore frame_file_store(FrameFile *file, FrameStretch *stretch);

#endif

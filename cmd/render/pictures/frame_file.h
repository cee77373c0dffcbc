/* The renderer's store of frames: a file that has no name, so that nothing is left behind however
 * the command ends. Failures leave their cause in errno. */
#ifndef MOONPHYS_COMMAND_FRAME_FILE_H
#define MOONPHYS_COMMAND_FRAME_FILE_H

#include <render/render.h>
#include <stdio.h>

/* NULL if it fails. */
FILE *frame_file_open(void);

FrameStore frame_file_store(FILE *file);

#endif

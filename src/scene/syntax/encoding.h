/* Bytes as editors save them, to valid UTF-8 with \n line ends and no control characters. */
#ifndef MOONPHYS_SCENE_ENCODING_H
#define MOONPHYS_SCENE_ENCODING_H

#include "loader.h"

/* NULL, after an error, if the bytes are not text. */
Origin *decode_file(Loader *loader, const char *bytes, size_t size);

/* The same for a flag's value, which is one line. */
Origin *decode_flag(Loader *loader, const char *flag, const char *text);

#endif

/* iconv, to UTF-8 from "UTF-8" or from "UTF-16" with its byte order mark. That of wasi-libc would
 * bring the tables of every other encoding. */
#ifndef MOONPHYS_STAND_IN_ICONV_H
#define MOONPHYS_STAND_IN_ICONV_H

#include <stddef.h>

typedef struct Converter *iconv_t;

#define iconv_open stand_in_iconv_open
#define iconv stand_in_iconv
#define iconv_close stand_in_iconv_close

iconv_t iconv_open(const char *to, const char *from);

/* Stops before the first character that is not valid, is cut short, or has no room. */
size_t iconv(iconv_t converter, char **from, size_t *from_size, char **to, size_t *to_size);

int iconv_close(iconv_t converter);

#endif

#include "messages.h"

#include "progress.h"

#include <stdarg.h>
#include <stdio.h>

Status say(const char *severity, Status status, Place place, const char *format, ...) {
    progress_clear();
    fputs(place.file != NULL ? place.file : PROGRAM_NAME, stderr);
    if (place.line > 0) {
        fprintf(stderr, ":%d", place.line);
    }
    fprintf(stderr, ": %s: ", severity);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    return status;
}

Status complain_of_memory(void) {
    return complain(STATUS_FAILED, THE_COMMAND, "out of memory");
}

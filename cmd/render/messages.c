#include "messages.h"

#include "progress.h"

#include <stdarg.h>
#include <stdio.h>

PRINTF_LIKE(3, 0)
static void say(Place place, const char *severity, const char *format, va_list arguments) {
    progress_clear();
    fputs(place.file != NULL ? place.file : PROGRAM_NAME, stderr);
    if (place.line > 0) {
        fprintf(stderr, ":%d", place.line);
    }
    fprintf(stderr, ": %s: ", severity);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
}

Status complain(Status status, Place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say(place, "error", format, arguments);
    va_end(arguments);
    return status;
}

void give_warning(Place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say(place, "warning", format, arguments);
    va_end(arguments);
}

Status complain_of_memory(void) {
    return complain(STATUS_FAILED, THE_COMMAND, "out of memory");
}

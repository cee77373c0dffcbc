#include "messages.h"

#include "progress.h"

#include <stdarg.h>

/* Any part of the command may have something to say. */
static FILE *diverted;
static const char *run_params;

FILE *message_stream(void) {
    progress_clear();
    return diverted != NULL ? diverted : stderr;
}

void messages_divert(FILE *stream) {
    diverted = stream;
}

void messages_name_run(const char *params) {
    run_params = params;
}

Status say(const char *severity, Status status, Place place, const char *format, ...) {
    FILE *stream = message_stream();
    fputs(place.file != NULL ? place.file : PROGRAM_NAME, stream);
    if (place.line > 0) {
        fprintf(stream, ":%d", place.line);
    }
    fprintf(stream, ": %s: ", severity);
    if (run_params != NULL) {
        fprintf(stream, "with %s: ", run_params);
    }
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stream, format, arguments);
    va_end(arguments);
    fputc('\n', stream);
    return status;
}

Status complain_of_memory(void) {
    return complain(STATUS_FAILED, THE_COMMAND, "out of memory");
}

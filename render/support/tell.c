#include "tell.h"

#include "scratch_file.h"
#include <errno.h>
#include <stdarg.h>
#include <string.h>

#define LONGEST_MESSAGE 1024

bool tell_error(const RenderListener *listener, const char *format, ...) {
    char message[LONGEST_MESSAGE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    listener->error(listener->context, message);
    return false;
}

void tell_warning(const RenderListener *listener, const char *format, ...) {
    char message[LONGEST_MESSAGE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    if (listener->warning) {
        listener->warning(listener->context, message);
    }
}

bool tell_no_memory(const RenderListener *listener) {
    return tell_error(listener, "ran out of memory while drawing; try fewer frames or bodies");
}

bool tell_scratch_failure(const RenderListener *listener) {
    return tell_error(listener, "cannot use a temporary file in %s: %s; TMPDIR picks another place",
                      scratch_directory(), strerror(errno));
}

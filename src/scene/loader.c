#include "loader.h"

#include <stdarg.h>
#include <stdio.h>

bool loader_error(Loader *loader, Span place, const char *format, ...) {
    char text[MAX_MESSAGE_LENGTH];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    messages_add(&loader->arena, &loader->errors, loader->origins, place, text);
    return false;
}

void loader_warning(Loader *loader, Span place, const char *format, ...) {
    char text[MAX_MESSAGE_LENGTH];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    messages_add(&loader->arena, &loader->warnings, loader->origins, place, text);
}

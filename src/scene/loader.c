#include "loader.h"

bool loader_error(Loader *loader, Span place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    messages_add(&loader->arena, &loader->errors, loader->origins, place, format, arguments);
    va_end(arguments);
    return false;
}

void loader_warning(Loader *loader, Span place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    messages_add(&loader->arena, &loader->warnings, loader->origins, place, format, arguments);
    va_end(arguments);
}

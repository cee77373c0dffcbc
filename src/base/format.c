#include <base/format.h>
#include <stdio.h>

const char *arena_copy(Arena *arena, Span text) {
    char *copy = ARENA_NEW(arena, char, span_length(text) + 1);
    for (size_t i = 0; copy && i < span_length(text); i++) {
        copy[i] = (char)(is_one_of(text.start[i], "\t\n") ? ' ' : text.start[i]);
    }
    return copy ? copy : "";
}

const char *arena_vformat(Arena *arena, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    char *text = ARENA_NEW(arena, char, size);
    if (text) {
        (void)vsnprintf(text, size, format, again);
    }
    va_end(again);
    return text ? text : "";
}

const char *arena_format(Arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_vformat(arena, format, arguments);
    va_end(arguments);
    return text;
}

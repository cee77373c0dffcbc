/* Text that is kept in an arena. Each gives "" when the arena is exhausted, so none is checked. */
#ifndef MOONPHYS_FORMAT_H
#define MOONPHYS_FORMAT_H

#include <base/arena.h>
#include <base/span.h>
#include <stdarg.h>

/* A terminated copy, with a space for each tab or line end. */
const char *arena_copy(Arena *arena, Span text);

const char *arena_format(Arena *arena, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
const char *arena_vformat(Arena *arena, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));

#endif

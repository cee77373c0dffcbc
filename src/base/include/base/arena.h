/* Memory that is freed all at once.
 *
 * Once a request has failed the arena is exhausted, and refuses every later one. So work may take
 * several arrays and check only the last, or append unchecked and look at `exhausted` at its end.
 */
#ifndef MOONPHYS_ARENA_H
#define MOONPHYS_ARENA_H

#include <stdbool.h>
#include <stddef.h>

/* All zeros is an empty arena. */
typedef struct Arena {
    struct ArenaBlock *blocks;
    bool exhausted;
} Arena;

/* A zeroed array, which may have no elements; NULL only when the arena is exhausted. */
void *arena_take(Arena *arena, size_t count, size_t size);

/* Returns `array`, which may be NULL or move, with room for at least `count` elements. The new room
 * is not zeroed. If the arena is exhausted, it returns the array as it was. */
void *arena_reserve(Arena *arena, void *array, size_t count, size_t size);

/* The same, after adding a copy of an element and counting it. */
void *arena_append(Arena *arena, const void *array, int *count, const void *element, size_t size);

/* The bytes that an array from an arena has room for; 0 for NULL. */
size_t arena_capacity(const void *array);

/* Leaves an empty arena. */
void arena_free(Arena *arena);

#define ARENA_NEW(arena, Type, count) ((Type *)arena_take(arena, (size_t)(count), sizeof(Type)))

/* Grows an array in place, and says whether it now has room for `count` elements. */
#define ARENA_RESERVE(arena, array, count)                                                         \
    ((array) = arena_reserve(arena, array, (size_t)(count), sizeof *(array)), !(arena)->exhausted)

/* Adds an element to an array and counts it, or does neither when the arena is exhausted. */
#define ARENA_APPEND(arena, array, count, element)                                                 \
    (ARENA_RESERVE(arena, array, (count) + 1) ? (void)((array)[(count)++] = (element)) : (void)0)

#endif

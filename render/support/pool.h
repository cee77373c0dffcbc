/* Memory that is freed all at once. Running out of it abandons the work in hand, so that the code
 * which draws need not check each allocation. */
#ifndef MOONPHYS_RENDER_POOL_H
#define MOONPHYS_RENDER_POOL_H

#include <setjmp.h>
#include <stdbool.h>
#include <stddef.h>

/* All zeros is an empty pool. */
typedef struct Pool {
    struct PoolBlock *blocks;
    jmp_buf *when_exhausted;
} Pool;

/* Runs `work`, and returns false if memory ran out. Only such work may take from the pool, and it
 * must hold no other resource while it does. Guards may nest. */
bool pool_guard(Pool *pool, void (*work)(void *context), void *context);

/* A zeroed array. */
void *pool_take(Pool *pool, size_t count, size_t size);

/* Returns `array`, which may be NULL or move, with room for at least `count` elements. */
void *pool_reserve(Pool *pool, void *array, size_t count, size_t size);

/* The bytes that an array from the pool has room for. */
size_t pool_capacity(const void *array);

void pool_free(Pool *pool);

#define POOL_NEW(pool, Type, count) ((Type *)pool_take(pool, count, sizeof(Type)))

/* Adds an element to an array from the pool, and counts it. */
#define POOL_APPEND(pool, array, count, element)                                                   \
    ((array) = pool_reserve(pool, array, (count) + 1, sizeof(element)),                            \
     (array)[(count)++] = (element))

#endif

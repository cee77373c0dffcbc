#include <base/format.h>
#include <criterion/criterion.h>

static Arena arena;

static void free_arena(void) {
    arena_free(&arena);
}

TestSuite(arena, .fini = free_arena);

Test(arena, arrays_that_grow_in_turn_keep_their_elements) {
    int *arrays[3] = {NULL, ARENA_NEW(&arena, int, 2), NULL};
    int counts[3] = {0, 2, 0};
    for (int i = 0; i < 3000; i++) {
        ARENA_APPEND(&arena, arrays[i % 3], counts[i % 3], i);
    }
    cr_assert(counts[0] == 1000 && counts[1] == 1002 && counts[2] == 1000);
    cr_expect(arrays[1][0] == 0 && arrays[1][1] == 0);
    for (int i = 0; i < 1000; i++) {
        cr_assert(arrays[0][i] == 3 * i && arrays[1][i + 2] == 3 * i + 1 &&
                  arrays[2][i] == 3 * i + 2);
    }
}

Test(arena, once_exhausted_it_gives_nothing_and_loses_nothing) {
    int *array = NULL;
    int count = 0;
    ARENA_APPEND(&arena, array, count, 7);
    cr_expect_not_null(arena_take(&arena, 0, 1));
    cr_expect_null(arena_take(&arena, SIZE_MAX / 2, 4));
    cr_expect(arena.exhausted && !arena_take(&arena, 1, 1));
    ARENA_APPEND(&arena, array, count, 8);
    cr_expect(count == 1 && array[0] == 7);
    cr_expect_str_empty(arena_format(&arena, "%d", 1));
    arena_free(&arena);
    cr_expect_str_eq(arena_format(&arena, "%d", 1), "1");
}

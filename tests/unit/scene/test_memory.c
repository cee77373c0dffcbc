/* Running out of memory at any point is reported, and under the sanitizer leaks nothing. */
#include "loading.h"
#include <stdlib.h>

/* The linker sends the loader's calls of calloc here. */
void *__real_calloc(size_t count, size_t size);
void *__wrap_calloc(size_t count, size_t size);

static int allocations_left = -1;

void *__wrap_calloc(size_t count, size_t size) {
    return allocations_left >= 0 && allocations_left-- == 0 ? NULL : __real_calloc(count, size);
}

Test(memory, each_allocation_may_fail) {
    static const char TEXT[] = "[params]\nn = 900\n" BALL
                               "count = {n}\nlayout = row\n[plot]\ntitle = a ; b\ny = ball[0].x";
    SceneInput input = {.file_name = "test.ini", .bytes = TEXT, .size = sizeof TEXT - 1};
    Scene *scene = NULL;
    int failures = 0;
    /* A stride keeps this quick where every name is an allocation of its own. */
    for (int allowed = 0; !scene; allowed += 1 + allowed / 100) {
        allocations_left = allowed;
        scene = scene_load(&input);
        failures += !scene;
    }
    allocations_left = -1;
    cr_expect_gt(failures, 2);
    cr_expect_eq(scene_description(scene)->body_count, 900);
    scene_free(scene);
}

/* Faults planted in Criterion tests. A sanitized build must fail each, or its passes mean nothing.
 */
#include <criterion/criterion.h>
#include <limits.h>
#include <stdlib.h>

enum { BLOCK_SIZE = 16, LEAK_COUNT = 100 };

/* Volatile, so that the compiler cannot see the faults and remove them. */
static char *volatile block;
static volatile int past_the_end = BLOCK_SIZE;
static volatile int largest = INT_MAX;

Test(planted, nothing) {
    block = malloc(BLOCK_SIZE);
    cr_assert_not_null(block);
    free(block);
}

Test(planted, leak) {
    for (int i = 0; i < LEAK_COUNT; i++) {
        block = malloc(BLOCK_SIZE);
        cr_assert_not_null(block);
    }
}

Test(planted, buffer_overflow) {
    block = malloc(BLOCK_SIZE);
    cr_assert_not_null(block);
    block[past_the_end] = 1;
    free(block);
}

Test(planted, integer_overflow) {
    largest = largest + 1;
    cr_assert_neq(largest, 0);
}

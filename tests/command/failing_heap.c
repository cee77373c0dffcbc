/* Preloaded, it fails the allocation whose number is in FAILING_ALLOCATION, in whichever library.
 * If the program ends before that one, it says so on standard error. */
#include <errno.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *block, size_t size);

static long left = -1;

__attribute__((constructor)) static void start(void) {
    const char *number = getenv("FAILING_ALLOCATION");
    left = number ? strtol(number, NULL, 10) : -1;
}

__attribute__((destructor)) static void end(void) {
    if (left >= 0) {
        fputs("none failed\n", stderr);
    }
}

static bool is_due(void) {
    if (left-- != 0) {
        return false;
    }
    errno = ENOMEM;
    return true;
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): glibc's names are reserved. */
void *malloc(size_t size) {
    return is_due() ? NULL : __libc_malloc(size);
}

void *calloc(size_t count, size_t size) {
    return is_due() ? NULL : __libc_calloc(count, size);
}

void *realloc(void *block, size_t size) {
    return is_due() ? NULL : __libc_realloc(block, size);
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

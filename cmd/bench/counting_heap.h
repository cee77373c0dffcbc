/* An allocator for worlds that keeps count, and can be told to fail. */
#ifndef MOONPHYS_BENCH_COUNTING_HEAP_H
#define MOONPHYS_BENCH_COUNTING_HEAP_H

#include <stddef.h>

typedef struct Heap {
    long requests;
    long failing_request; /* counted from 1; 0 for none */
    size_t live_bytes, peak_bytes;
} Heap;

/* An mp_allocator whose context is a Heap. */
void *heap_allocate(void *context, void *memory, size_t size);

#endif

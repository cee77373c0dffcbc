#include "counting_heap.h"

#include <stdlib.h>

typedef union BlockHeader {
    size_t size;
    max_align_t alignment;
} BlockHeader;

void *heap_allocate(void *context, void *memory, size_t size) {
    Heap *heap = context;
    BlockHeader *block = memory ? (BlockHeader *)memory - 1 : NULL;
    size_t old_size = block ? block->size : 0;
    if (size == 0) {
        heap->live_bytes -= old_size;
        free(block);
        return NULL;
    }
    if (++heap->requests == heap->failing_request) {
        return NULL;
    }
    BlockHeader *grown = realloc(block, sizeof *block + size);
    if (!grown) {
        return NULL;
    }
    grown->size = size;
    heap->live_bytes += size - old_size;
    heap->peak_bytes = heap->live_bytes > heap->peak_bytes ? heap->live_bytes : heap->peak_bytes;
    return grown + 1;
}

#include "solver/impact_queue.h"

static bool comes_before(const Impact *a, const Impact *b) {
    return a->time < b->time || (a->time == b->time && a->ticket < b->ticket);
}

bool impact_queue_add(Memory *memory, ImpactQueue *queue, Impact impact) {
    if (!ARRAY_MAKE_ROOM(memory, queue->heap, 1)) {
        return false;
    }
    impact.ticket = queue->next_ticket++;
    Impact *heap = queue->heap.items;
    uint32_t place = queue->heap.count++;
    for (; place > 0 && comes_before(&impact, &heap[(place - 1) / 2]); place = (place - 1) / 2) {
        heap[place] = heap[(place - 1) / 2];
    }
    heap[place] = impact;
    return true;
}

Impact impact_queue_take(ImpactQueue *queue) {
    Impact *heap = queue->heap.items;
    Impact first = heap[0];
    Impact last = heap[--queue->heap.count];
    uint32_t place = 0;
    for (uint32_t child = 1; child < queue->heap.count; child = 2 * place + 1) {
        child += child + 1 < queue->heap.count && comes_before(&heap[child + 1], &heap[child]);
        if (!comes_before(&heap[child], &last)) {
            break;
        }
        heap[place] = heap[child];
        place = child;
    }
    heap[place] = last;
    return first;
}

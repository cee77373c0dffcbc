/* Impacts that are due in this stride, soonest first. */
#ifndef MOONPHYS_IMPACT_QUEUE_H
#define MOONPHYS_IMPACT_QUEUE_H

#include "core/memory.h"

typedef struct Impact {
    double time;
    uint32_t ticket; /* settles ties: first noted, first taken */
    uint32_t contact;
    bool may_jam; /* friction alone may cause it; see impacts.c */
} Impact;

typedef struct ImpactQueue {
    ARRAY(Impact) heap;
    uint32_t next_ticket;
} ImpactQueue;

/* Returns false if memory ran out. */
bool impact_queue_add(Memory *memory, ImpactQueue *queue, Impact impact);

Impact impact_queue_take(ImpactQueue *queue);

#endif

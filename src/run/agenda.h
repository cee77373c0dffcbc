/* Things to do at set ticks, sorted once, so that what is not yet due costs nothing. */
#ifndef MOONPHYS_RUN_AGENDA_H
#define MOONPHYS_RUN_AGENDA_H

#include "clock.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Items of one tick come in the order of their kinds, and then of their subjects. */
typedef struct AgendaItem {
    int64_t tick;
    int kind;
    int subject;
} AgendaItem;

typedef struct Agenda {
    AgendaItem *items;
    size_t count, next;
} Agenda;

/* The caller provides room in `items`. An item at tick NEVER is dropped. */
void agenda_add(Agenda *agenda, int64_t tick, int kind, int subject);

void agenda_sort(Agenda *agenda);

static inline int64_t agenda_next_tick(const Agenda *agenda) {
    return agenda->next < agenda->count ? agenda->items[agenda->next].tick : NEVER;
}

static inline bool agenda_is_due(const Agenda *agenda, int64_t tick) {
    return agenda->next < agenda->count && agenda->items[agenda->next].tick <= tick;
}

static inline AgendaItem agenda_take(Agenda *agenda) {
    return agenda->items[agenda->next++];
}

#endif

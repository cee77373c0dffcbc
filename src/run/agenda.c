#include "agenda.h"

#include <stdlib.h>

void agenda_add(Agenda *agenda, int64_t tick, int kind, int subject) {
    if (tick != NEVER) {
        agenda->items[agenda->count++] = (AgendaItem){tick, kind, subject};
    }
}

static int compare_items(const void *first, const void *second) {
    const AgendaItem *a = first;
    const AgendaItem *b = second;
    if (a->tick != b->tick) {
        return a->tick < b->tick ? -1 : 1;
    }
    return a->kind != b->kind ? a->kind - b->kind : a->subject - b->subject;
}

void agenda_sort(Agenda *agenda) {
    qsort(agenda->items, agenda->count, sizeof *agenda->items, compare_items);
}

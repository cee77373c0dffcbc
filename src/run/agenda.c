#include "agenda.h"

#include "clock.h"

#include <stdlib.h>

void agenda_add(Agenda *agenda, int64_t step, int kind, int subject) {
    if (step != NEVER) {
        agenda->items[agenda->count++] = (AgendaItem){step, kind, subject};
    }
}

static int compare_items(const void *first, const void *second) {
    const AgendaItem *a = first;
    const AgendaItem *b = second;
    if (a->step != b->step) {
        return a->step < b->step ? -1 : 1;
    }
    return a->kind != b->kind ? a->kind - b->kind : a->subject - b->subject;
}

void agenda_sort(Agenda *agenda) {
    qsort(agenda->items, agenda->count, sizeof *agenda->items, compare_items);
}

/* Finds the known word that a mistyped one is nearest to. */
#ifndef MOONPHYS_SUGGEST_H
#define MOONPHYS_SUGGEST_H

#include <base/format.h>

typedef struct Suggestion {
    Span typed;
    Span best;    /* empty while nothing is near enough */
    int distance; /* the edits that a better word must stay under */
} Suggestion;

Suggestion suggestion_for(Span typed);

/* Of equally near words, the first offered is kept. */
void suggestion_offer(Suggestion *suggestion, Span known);

/* "did you mean 'word'?", or `otherwise` when nothing is near. */
const char *suggestion_or(Arena *arena, const Suggestion *suggestion, const char *otherwise);

#endif

#include <base/suggest.h>

/* A word may be off by one edit, and by another for every few letters. */
enum { LETTERS_PER_EDIT = 5, MOST_EDITS = 3 };

static Span after(Span word, int letters) {
    return (Span){word.start + letters, word.end};
}

/* Whether `edits` insertions, deletions, changes and swaps of neighbours turn `a` into `b`. */
static bool is_within(Span a, Span b, int edits) {
    while (!span_is_empty(a) && lower_case(*a.start) == lower_case(span_peek(b))) {
        a.start++;
        b.start++;
    }
    size_t length_a = span_length(a);
    size_t length_b = span_length(b);
    if (length_a > length_b + (size_t)edits || length_b > length_a + (size_t)edits) {
        return false;
    }
    if (length_a == 0 || length_b == 0) {
        return true;
    }
    if (edits == 0) {
        return false;
    }
    bool swapped = length_a > 1 && length_b > 1 &&
                   lower_case(a.start[0]) == lower_case(b.start[1]) &&
                   lower_case(a.start[1]) == lower_case(b.start[0]);
    return (swapped && is_within(after(a, 2), after(b, 2), edits - 1)) ||
           is_within(after(a, 1), after(b, 1), edits - 1) || is_within(after(a, 1), b, edits - 1) ||
           is_within(a, after(b, 1), edits - 1);
}

Suggestion suggestion_for(Span typed) {
    size_t edits = 1 + span_length(typed) / LETTERS_PER_EDIT;
    return (Suggestion){.typed = typed,
                        .distance = 1 + (int)(edits < MOST_EDITS ? edits : MOST_EDITS)};
}

void suggestion_offer(Suggestion *suggestion, Span known) {
    while (suggestion->distance > 0 &&
           is_within(suggestion->typed, known, suggestion->distance - 1)) {
        suggestion->best = known;
        suggestion->distance--;
    }
}

const char *suggestion_or(Arena *arena, const Suggestion *suggestion, const char *otherwise) {
    if (span_is_empty(suggestion->best)) {
        return otherwise;
    }
    return arena_format(arena, "did you mean '%.*s'?", SHOWN(suggestion->best));
}

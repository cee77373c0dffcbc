#include "runs.h"

static bool styles_match(MathStyle a, MathStyle b) {
    return a.is_italic == b.is_italic && a.size == b.size && a.rise == b.rise;
}

bool style_is_plain(MathStyle style) {
    return styles_match(style, PLAIN_STYLE);
}

static void add_to_runs(void *context, Span characters, MathStyle style) {
    TextRuns *runs = context;
    if (runs->count == 0 || !styles_match(runs->items[runs->count - 1].style, style)) {
        TextRun run = {{.arena = runs->arena}, style};
        ARENA_APPEND(runs->arena, runs->items, runs->count, run);
    }
    if (runs->count > 0) {
        text_add_bytes(&runs->items[runs->count - 1].characters, characters.start,
                       span_length(characters));
    }
}

TextRuns runs_of(Arena *arena, Span words, Span part) {
    TextRuns runs = {.arena = arena};
    math_set(words, part, add_to_runs, &runs);
    return runs;
}

static void add_to_text(void *text, Span characters, MathStyle style) {
    (void)style;
    text_add_bytes(text, characters.start, span_length(characters));
}

const char *without_styles(Arena *arena, const char *words) {
    Text text = {.arena = arena};
    math_set(span_of(words), span_of(words), add_to_text, &text);
    return text_string(&text);
}

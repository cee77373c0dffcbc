#include "styled_text.h"

static bool styles_match(MathStyle a, MathStyle b) {
    return a.is_italic == b.is_italic && a.size == b.size && a.rise == b.rise;
}

bool style_is_plain(MathStyle style) {
    return styles_match(style, PLAIN_STYLE);
}

static void add_stretch(void *context, Span characters, MathStyle style) {
    StyledText *styled = context;
    if (styled->count == 0 || !styles_match(styled->items[styled->count - 1].style, style)) {
        Stretch stretch = {{.arena = styled->arena}, style};
        ARENA_APPEND(styled->arena, styled->items, styled->count, stretch);
    }
    if (styled->count > 0) {
        text_add_bytes(&styled->items[styled->count - 1].characters, characters.start,
                       span_length(characters));
    }
}

StyledText styled_text_of(Arena *arena, Span words, Span part) {
    StyledText styled = {.arena = arena};
    math_set(words, part, add_stretch, &styled);
    return styled;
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

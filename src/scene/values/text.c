/* Titles, labels and other text. */
#include "sections/sections.h"
#include "syntax/syntax.h"
#include <base/mathematics.h>
#include <base/numeral.h>
#include <string.h>

typedef struct Words {
    char *bytes; /* terminated */
    size_t length;
} Words;

static void append(Arena *arena, Words *words, Span more) {
    if (ARENA_RESERVE(arena, words->bytes, words->length + span_length(more) + 1)) {
        memcpy(words->bytes + words->length, more.start, span_length(more));
        words->length += span_length(more);
        words->bytes[words->length] = '\0';
    }
}

/* Adds a part of the value as it was typed. Outside quotes, any kind of space is a plain one. */
static void append_typed(Arena *arena, Words *text, const Entry *entry, Span part) {
    const char *start = entry->typed + (part.start - entry->text.start);
    for (Span rest = {start, start + span_length(part)}; !span_is_empty(rest);) {
        Span character = span_first_character(rest);
        uint32_t code = span_take_character(&rest);
        bool is_plain_space = code == '\t' || (!entry->quoted && is_unusual_space(code));
        append(arena, text, is_plain_space ? span_of(" ") : character);
    }
}

/* Braces in text are often just braces, so the newest message also says how to keep them. */
static bool fail_for_braces(Reading *reading, Span place) {
    Messages *errors = &reading->loader->errors;
    for (int i = 0; i < errors->count; i++) {
        Message *message = &errors->kept[i];
        uintptr_t at = message->origin ? (uintptr_t)message->origin->clean + message->offset : 0;
        if (at >= (uintptr_t)place.start && at <= (uintptr_t)place.end) {
            message->text =
                arena_format(&reading->loader->arena,
                             "%s (to keep braces as they are, put double quotes around the text)",
                             message->text);
        }
    }
    return false;
}

/* The next brace that holds arithmetic. In mathematics, braces group. */
static const char *find_arithmetic(Span text, Span rest) {
    for (rest.start = span_find(rest, "{$"); span_peek(rest) == '$';
         rest.start = span_find(rest, "{$")) {
        Span formula = math_at(text, rest.start);
        rest.start = span_is_empty(formula) ? rest.start + 1 : formula.end;
    }
    return rest.start;
}

/* Only what is drawn in the picture can change. */
static bool may_be_live(const Reading *reading) {
    Kind kind = reading->section ? reading->section->kind : KIND_SCENE;
    Key key = reading->entry->key;
    return kind != KIND_SCENE && kind != KIND_SWEEP &&
           (key == KEY_TEXT || key == KEY_LABEL || key == KEY_TITLE);
}

/* `rest` starts at a brace. */
static bool take_number(Reading *reading, Span *rest, Words *text) {
    Arena *arena = &reading->loader->arena;
    int quantity = SCENE_NONE;
    if (may_be_live(reading) && !take_live_formula(reading, rest, &quantity)) {
        return false;
    }
    if (quantity != SCENE_NONE) {
        char readout[SCENE_READOUT_LENGTH];
        int index = sample_for_figure(reading, quantity);
        readout_write(readout, index == SCENE_NONE ? 0 : index);
        append(arena, text, (Span){readout, readout + sizeof readout});
        return index != SCENE_NONE;
    }
    double number = 0;
    if (!take_arithmetic(reading, rest, &number)) {
        return false;
    }
    append(arena, text, span_of(numeral_format(arena, number)));
    return true;
}

bool read_text(Reading *reading, Value *value) {
    Arena *arena = &reading->loader->arena;
    const Entry *entry = reading->entry;
    Words text = {0};
    for (Span rest = entry->text; !span_is_empty(rest);) {
        const char *brace = entry->quoted ? rest.end : find_arithmetic(entry->text, rest);
        append_typed(arena, &text, entry, (Span){rest.start, brace});
        rest.start = brace;
        if (span_is_empty(rest)) {
            break;
        }
        if (!take_number(reading, &rest, &text)) {
            return fail_for_braces(reading, entry->text);
        }
    }
    value->text = text.bytes;
    const char *problem = text.bytes ? math_check(arena, span_of(text.bytes)) : NULL;
    return !problem || reading_refuse(reading, entry->text, problem);
}

#include "support/messages.h"

/* Of a long line, the bytes that are quoted before and after the start of the place. */
enum { CONTEXT_BEFORE = 60, CONTEXT_AFTER = 80 };

/* Scripts whose characters take two columns of a terminal. */
static const uint32_t WIDE[][2] = {{0x1100, 0x115f}, {0x2e80, 0xa4cf}, {0xac00, 0xd7a3},
                                   {0xf900, 0xfaff}, {0xff01, 0xff60}, {0x1f300, 0x3fffd}};

static Message locate(const Origin *origin, Span place) {
    for (; origin && place.start; origin = origin->earlier) {
        size_t offset = (uintptr_t)place.start - (uintptr_t)origin->clean;
        if (offset <= origin->size) {
            return (Message){.origin = origin, .offset = offset, .length = span_length(place)};
        }
    }
    return (Message){0};
}

static bool is_in_file(const Message *message) {
    return message->origin && message->origin->is_file;
}

bool messages_add(Arena *arena, Messages *messages, const Origin *origins, Span place,
                  const char *format, ...) {
    Message message = locate(origins, place);
    for (int i = 0; i < messages->count; i++) {
        const Message *kept = &messages->kept[i];
        if (kept->origin == message.origin && kept->offset == message.offset) {
            return false;
        }
    }
    if (messages->count == MAX_MESSAGES) {
        messages->overflowed = true;
        return false;
    }
    va_list arguments;
    va_start(arguments, format);
    message.text = arena_vformat(arena, format, arguments);
    va_end(arguments);
    int index = messages->count++;
    for (; index > 0 && is_in_file(&message); index--) {
        const Message *before = &messages->kept[index - 1];
        if (is_in_file(before) && before->offset < message.offset) {
            break;
        }
        messages->kept[index] = *before;
    }
    messages->kept[index] = message;
    return false;
}

static int columns_of(uint32_t code) {
    return IS_IN_RANGES(code, WIDE) ? 2 : 1;
}

/* The part of its line that a message quotes. */
static Span excerpt_of(const Message *message) {
    const char *text = message->origin->typed;
    const char *place = text + message->offset;
    Span excerpt = {place, place};
    while (excerpt.start > text && excerpt.start[-1] != '\n' &&
           (place - excerpt.start < CONTEXT_BEFORE || is_continuation_byte(*excerpt.start))) {
        excerpt.start--;
    }
    while (*excerpt.end && *excerpt.end != '\n' &&
           (excerpt.end - place < CONTEXT_AFTER || is_continuation_byte(*excerpt.end))) {
        excerpt.end++;
    }
    return excerpt;
}

static const char *marks_under(Arena *arena, Span excerpt, Span place) {
    char *marks = ARENA_NEW(arena, char, span_length(excerpt) + 2);
    if (!marks) {
        return "";
    }
    size_t length = 0;
    while (excerpt.start < place.start) {
        for (int i = columns_of(span_take_character(&excerpt)); i > 0; i--) {
            marks[length++] = ' ';
        }
    }
    size_t first = length;
    while (excerpt.start < place.end && !span_is_empty(excerpt)) {
        for (int i = columns_of(span_take_character(&excerpt)); i > 0; i--) {
            marks[length++] = '~';
        }
    }
    marks[first] = '^';
    return marks;
}

static const char *quote(Arena *arena, const Message *message, int line) {
    const Origin *origin = message->origin;
    Span excerpt = excerpt_of(message);
    const char *place = origin->typed + message->offset;
    bool cut_before = excerpt.start > origin->typed && excerpt.start[-1] != '\n';
    bool cut_after = *excerpt.end && *excerpt.end != '\n';
    const char *shown = arena_copy(arena, excerpt);
    const char *number = origin->is_file ? arena_format(arena, "%5d", line) : "     ";
    return arena_format(arena, "%s | %s%s%s\n%*s | %s%s\n", number, cut_before ? "..." : "", shown,
                        cut_after ? "..." : "", (int)span_length(span_of(number)), "",
                        cut_before ? "   " : "",
                        marks_under(arena, excerpt, (Span){place, place + message->length}));
}

const char *messages_render(Arena *arena, const Messages *messages, const char *file_name,
                            const char *severity) {
    const char *all = "";
    size_t counted = 0;
    int line = 1;
    for (int i = 0; i < messages->count; i++) {
        const Message *message = &messages->kept[i];
        for (; is_in_file(message) && counted < message->offset; counted++) {
            line += message->origin->typed[counted] == '\n';
        }
        const char *where =
            message->origin && !is_in_file(message)
                ? message->origin->name
                : arena_format(arena, "%s:%d", file_name, message->origin ? line : 1);
        all = arena_format(arena, "%s%s: %s: %s\n%s", all, where, severity, message->text,
                           message->origin ? quote(arena, message, line) : "");
    }
    if (messages->overflowed) {
        all = arena_format(arena, "%s%s: note: there are more than these %d\n", all, file_name,
                           MAX_MESSAGES);
    }
    return all;
}

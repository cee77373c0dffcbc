/* Where a value starts and ends: quotes and comments. */
#include "syntax/syntax.h"

/* Word processors curl quotes either way, so any of a set closes any other. */
static const char *const DOUBLE_QUOTES[] = {"\"", "“", "”", "„", NULL};
static const char *const SINGLE_QUOTES[] = {"'", "‘", "’", NULL};

const char *find_comment(Span text) {
    for (const char *at = text.start; at < text.end; at++) {
        bool is_mark = *at == ';' || (*at == '#' && (at + 1 == text.end || is_space(at[1])));
        if (is_mark && is_space(at[-1])) {
            return at;
        }
    }
    return text.end;
}

static bool take_quote(Span *rest, const char *const *quotes) {
    for (; *quotes; quotes++) {
        if (span_take(rest, *quotes)) {
            return true;
        }
    }
    return false;
}

/* Quotes count only around a whole value. Moves `written` past them, and says whether it did. */
static bool take_quoted(Span *written, const char *const *quotes, Span *inside) {
    Span rest = *written;
    if (!take_quote(&rest, quotes)) {
        return false;
    }
    const char *start = rest.start;
    while (!span_is_empty(rest)) {
        const char *end = rest.start;
        if (!take_quote(&rest, quotes)) {
            rest.start++;
            continue;
        }
        span_skip_space(&rest);
        if (span_is_empty(rest) || is_one_of(*rest.start, ";#")) {
            *inside = (Span){start, end};
            *written = rest;
            return true;
        }
    }
    return false;
}

static bool has_open_quote(Span text) {
    if (!take_quote(&text, DOUBLE_QUOTES)) {
        return false;
    }
    for (; !span_is_empty(text); text.start++) {
        if (take_quote(&text, DOUBLE_QUOTES)) {
            return false;
        }
    }
    return true;
}

Span without_semicolon(Span value) {
    while (!span_is_empty(value) && is_one_of(value.end[-1], "; ")) {
        value.end--;
    }
    return span_trim(value);
}

Span entry_set_value(Loader *loader, Entry *entry, const Origin *origin, Span written) {
    Notation notation = KEY_RULES[entry->key].notation;
    if (notation != AS_TEXT) {
        drop_invisibles(origin, written, notation == AS_NUMBER || notation == AS_WORD);
    }
    Span rest = span_trim(written);
    entry->quoted = take_quoted(&rest, DOUBLE_QUOTES, &entry->text) ||
                    take_quoted(&rest, SINGLE_QUOTES, &entry->text);
    if (!entry->quoted) {
        const char *end = origin->is_file ? find_comment(rest) : rest.end;
        entry->text =
            (notation == AS_TEXT ? span_trim : without_semicolon)((Span){rest.start, end});
        if (has_open_quote(rest)) {
            loader_error(loader, rest, "this quote is not closed; end the value with '\"'");
            entry->failed = true;
        }
        rest.start = end;
    } else if (notation != AS_TEXT) {
        entry->text = span_trim(entry->text);
    }
    entry->typed = origin->typed + (entry->text.start - origin->clean);
    return rest;
}

static const char *explain_mark(Span rest, bool is_first) {
    enum { FIRST_FULL_WIDTH = 0xff01, LAST_FULL_WIDTH = 0xff5e };
    if (*rest.start == ';') {
        return "a list is parted by commas, and a comment needs a space before its ';'";
    }
    if (*rest.start == '#' && !is_first) {
        return "a comment needs a space before and after its '#'";
    }
    if (span_take(&rest, "//")) {
        return "a comment starts with ';', not '//'";
    }
    uint32_t code = is_plain_byte(*rest.start) ? 0 : span_take_character(&rest);
    return code >= FIRST_FULL_WIDTH && code <= LAST_FULL_WIDTH
               ? "this is a full-width character; type the plain one instead"
               : NULL;
}

void check_for_stray_marks(Loader *loader, Entry *entry) {
    for (const char *at = entry->text.start; at < entry->text.end && !entry->failed; at++) {
        const char *mend = is_continuation_byte(*at)
                               ? NULL
                               : explain_mark((Span){at, entry->text.end}, at == entry->text.start);
        entry->failed = mend && !loader_error(loader, (Span){at, at + 1}, "%s", mend);
    }
}

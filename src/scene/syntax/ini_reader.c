/* inih has no line numbers, cuts long lines and names, joins indented lines, and is silent about
 * empty sections. So it is fed one trimmed line at a time by a reader that counts them, notes the
 * headers, and holds back what inih has no room for. */
#include "syntax/syntax.h"
#include <ini.h>
#include <string.h>

typedef struct Stream {
    Loader *loader;
    Origin *file;
    Span unread;
    int line_number;
    Span line; /* what inih was last given, in full; empty once it has called back */
    Section *section;
    bool after_bad_header;
} Stream;

static bool is_comment(Span line) {
    return is_one_of(span_peek(line), ";#");
}

/* Of a Markdown code block, which is often copied along with the scene in it. */
static bool is_fence(Span line) {
    return span_take(&line, "```") || span_take(&line, "~~~");
}

/* The next line that is not blank, a comment or a fence, trimmed; empty at the end of the file. */
static Span take_line(Stream *stream) {
    while (!span_is_empty(stream->unread)) {
        const char *end = memchr(stream->unread.start, '\n', span_length(stream->unread));
        end = end ? end : stream->unread.end;
        Span line = {stream->unread.start, end};
        const char *mark = line.start + strcspn(line.start, "=:;#\n");
        drop_invisibles(stream->file, (Span){line.start, mark}, is_one_of(*mark, "=:"));
        line = span_trim(line);
        stream->unread.start = end + (end < stream->unread.end);
        stream->line_number++;
        if (!span_is_empty(line) && !is_comment(line) && !is_fence(line)) {
            return line;
        }
    }
    return stream->unread;
}

static void note_header(Stream *stream, Span line) {
    Loader *loader = stream->loader;
    const char *close = span_find(line, "]");
    if (close < line.end && close[1] == ']') {
        close++;
    }
    stream->section = NULL;
    stream->after_bad_header = true;
    if (close == line.end) {
        loader_error(loader, line, "this header is not closed; end it with ']'");
        return;
    }
    stream->section =
        document_add_section(loader, (Span){line.start, close + 1}, stream->line_number);
    if (!stream->section) {
        return;
    }
    Span after = span_trim((Span){close + 1, line.end});
    if (!span_is_empty(after) && !is_comment(after)) {
        loader_error(loader, after,
                     "a header stands alone on its line, as [kind name]; move this to the next");
        stream->section->incomplete = true;
    }
}

static void report_stray_line(Stream *stream) {
    Span line = stream->line;
    const char *mend = "write key = value, or start a comment with ';'";
    if (is_digit(*line.start) || is_one_of(*line.start, "+-.({")) {
        mend = "to go on with a list here, end the line before with a comma";
    }
    loader_error(stream->loader, line, "this line has no '='; %s", mend);
    if (stream->section) {
        stream->section->incomplete = true;
    }
}

static char *give_line(char *buffer, int room, void *context) {
    Stream *stream = context;
    if (!span_is_empty(stream->line)) {
        report_stray_line(stream);
    }
    Span line = take_line(stream);
    for (; span_peek(line) == '[' && !loader_has_stopped(stream->loader);
         line = take_line(stream)) {
        note_header(stream, line);
    }
    if (span_is_empty(line) || loader_has_stopped(stream->loader)) {
        return NULL;
    }
    stream->line = line;
    /* Some builds ask for more when their buffer comes back full. */
    size_t most = (size_t)room - 2;
    size_t length = span_length(line) < most ? span_length(line) : most;
    memcpy(buffer, line.start, length);
    buffer[length] = '\0';
    if (length == most && span_has((Span){line.start + length - 1, line.end}, "=:")) {
        buffer[length - 1] = '=';
    }
    return buffer;
}

static bool holds_only_numbers(Span comment) {
    for (const char *at = comment.start; at < comment.end; at++) {
        if (!is_digit(*at) && !is_one_of(*at, " ;#,.+-()")) {
            return false;
        }
    }
    return span_has(comment, "0123456789");
}

/* A comment that is set off by a tab or several spaces is taken to be meant. */
static void warn_of_comment(Stream *stream, const Entry *entry, Span comment) {
    if (span_is_empty(comment) || entry->quoted || stream->section->warned_of_comment) {
        return;
    }
    Notation notation = KEY_RULES[entry->key].notation;
    const char *typed = stream->file->typed + (comment.start - stream->file->clean);
    bool is_set_off = is_space(comment.start[-2]) || typed[-1] == '\t';
    if (notation == AS_TEXT && !is_set_off) {
        loader_warning(
            stream->loader, comment,
            "this comment cuts the %s short; to keep it all, put double quotes around it",
            KEY_RULES[entry->key].name);
        stream->section->warned_of_comment = true;
    } else if (notation >= AS_PAIR && notation <= AS_POINTS && holds_only_numbers(comment)) {
        loader_warning(stream->loader, comment,
                       "these numbers are a comment; to make them part of the list, write ',' "
                       "instead of '%c'",
                       *comment.start);
        stream->section->warned_of_comment = true;
    }
}

static bool continues_a_list(Span line) {
    line.end = find_comment(line);
    Span inside = span_trim((Span){line.start + !span_is_empty(line), line.end});
    bool is_header = span_peek(line) == '[' && !is_digit(span_peek(inside)) &&
                     !is_one_of(span_peek(inside), "+-.{");
    return !span_is_empty(line) && !is_header && !span_has(line, "=:");
}

/* Stretches `value` over the lines that follow a trailing comma or a bare `=`, or go on with a
 * path, blanking the comments between. */
static void take_continuation(Stream *stream, const Entry *entry, Span *value) {
    while (span_is_empty(*value) || value->end[-1] == ',' || entry->key == KEY_PATH) {
        Stream ahead = *stream;
        Span line = take_line(&ahead);
        if (!continues_a_list(line)) {
            return;
        }
        *stream = ahead;
        drop_invisibles(stream->file, line, false);
        memset(stream->file->clean + (value->end - stream->file->clean), ' ',
               (size_t)(line.start - value->end));
        const char *comment = find_comment(line);
        value->end = without_semicolon((Span){line.start, comment}).end;
        warn_of_comment(stream, entry, (Span){comment, line.end});
    }
}

static void add_entry(Stream *stream, Span name, Span written) {
    Loader *loader = stream->loader;
    Entry *entry = document_add_entry(loader, stream->section, name, stream->line_number, false);
    /* A refused key's value is still passed over, so that its further lines raise no errors. */
    Entry refused = {.key = KEY_POINTS, .quoted = true};
    if (!entry) {
        Span value = span_trim((Span){written.start, find_comment(written)});
        take_continuation(stream, &refused, &value);
        return;
    }
    warn_of_comment(stream, entry, entry_set_value(loader, entry, stream->file, written));
    if (!entry->quoted && KEY_RULES[entry->key].notation != AS_TEXT) {
        take_continuation(stream, entry, &entry->text);
        entry->text = span_trim(entry->text);
        check_for_stray_marks(loader, entry);
    }
}

static int take_entry(void *context, const char *section, const char *key, const char *value) {
    (void)section;
    Stream *stream = context;
    if (!key || !value || !*key) {
        return 1;
    }
    Span line = stream->line;
    stream->line = (Span){0};
    const char *separator = span_find((Span){line.start + strlen(key), line.end}, "=:");
    Span name = span_trim((Span){line.start, separator});
    if (stream->section) {
        add_entry(stream, name, (Span){separator + 1, line.end});
    } else if (!stream->after_bad_header) {
        loader_error(
            stream->loader, name,
            "this key is in no section; put a header such as [scene] or [body NAME] above it");
        stream->after_bad_header = true;
    }
    return 1;
}

static bool count_line(Loader *loader, Span line, int *count, int most, const char *what) {
    if (++*count <= most) {
        return true;
    }
    loader->past_a_limit = true;
    return loader_error(loader, line, "too many %s: the limit is %d", what, most);
}

/* Keeps nothing, so a file that is past a limit is refused before memory is spent on it. */
static bool is_within_limits(Stream stream) {
    Loader *loader = stream.loader;
    int sections = 0;
    int bodies = 0;
    int params = 0;
    bool is_within = true;
    bool is_in_params = false;
    for (Span line; is_within && !span_is_empty(line = take_line(&stream));) {
        if (*line.start != '[' || continues_a_list(line)) {
            is_within = !is_in_params || !span_has(line, "=:") ||
                        count_line(loader, line, &params, MAX_PARAMS, "params");
            continue;
        }
        Span kind = span_trim((Span){line.start + 1, line.end});
        kind.end = span_find(kind, " ]");
        is_in_params = span_is(kind, KIND_NAMES[KIND_PARAMS]);
        is_within = count_line(loader, line, &sections, MAX_SECTIONS, "sections") &&
                    (!span_is(kind, KIND_NAMES[KIND_BODY]) ||
                     count_line(loader, line, &bodies, MAX_BODIES, "bodies"));
    }
    return is_within;
}

void read_ini(Loader *loader, Origin *file) {
    Stream stream = {
        .loader = loader, .file = file, .unread = {file->clean, file->clean + file->size}};
    if (file->size > MAX_BODIES && !is_within_limits(stream)) {
        return;
    }
    /* A bad line has had its message already; below zero is inih's own lack of memory. */
    if (ini_parse_stream(give_line, &stream, take_entry, &stream) < 0) {
        loader->arena.exhausted = true;
    }
}

#include "ini.h"

#include <base/span.h>

enum { LINE_ROOM = 200 };

/* The first `=` or `:`, unless a comment or the line's end comes before it. */
static char *find_separator(char *line) {
    char *at = line;
    while (*at && !is_one_of(*at, "=:") && !(*at == ';' && at > line && at[-1] == ' ')) {
        at++;
    }
    return is_one_of(*at, "=:") ? at : NULL;
}

int ini_parse_stream(ini_reader *reader, void *stream, ini_handler *handler, void *user) {
    char line[LINE_ROOM];
    while (reader(line, sizeof line, stream)) {
        char *separator = find_separator(line);
        if (separator) {
            line[span_length(span_trim((Span){line, separator}))] = '\0';
            handler(user, "", line, separator + 1);
        }
    }
    return 0;
}

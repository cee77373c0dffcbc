/* Where output goes. It gathers small pieces and hands them to a writer in large ones, and it
 * allocates nothing. The first failure is kept and the rest is dropped, so only the end checks. */
#ifndef MOONPHYS_SINK_H
#define MOONPHYS_SINK_H

#include <stdbool.h>
#include <string.h>

#define SINK_CAPACITY 4096

/* Takes all the bytes and returns 0, or returns an errno. */
typedef int SinkWriter(void *context, const char *bytes, size_t length);

/* Start with `{.writer = ..., .context = ...}`, and end with sink_flush. */
typedef struct Sink {
    SinkWriter *writer;
    void *context;
    int error; /* the writer's first errno, or 0 */
    size_t used;
    char buffer[SINK_CAPACITY];
} Sink;

/* Whether the writer has taken everything so far. */
bool sink_flush(Sink *sink);

void sink_put_bytes(Sink *sink, const char *bytes, size_t length);

static inline void sink_put(Sink *sink, const char *text) {
    sink_put_bytes(sink, text, strlen(text));
}

/* As decimal_print spells it, so whole numbers up to 2^53 come out as integers. */
void sink_put_number(Sink *sink, double number);

/* UTF-8 text as a JSON string, with its quotes. The ASCII characters in `as_codes` are written as
 * their codes: "<" there keeps a string from ending the script element around it. */
void sink_put_json_string(Sink *sink, const char *text, const char *as_codes);

#endif

/* Gathers small pieces of text and hands them to a writer in large ones. It allocates nothing. */
#ifndef MOONPHYS_TEXT_OUTPUT_H
#define MOONPHYS_TEXT_OUTPUT_H

#include <moonphys/moonphys.h>
#include <string.h>

#define TEXT_OUTPUT_CAPACITY 4096

/* Start with `{.writer = ..., .context = ...}`, and end with text_flush. */
typedef struct TextOutput {
    mp_writer *writer;
    void *context;
    size_t used;
    char buffer[TEXT_OUTPUT_CAPACITY];
} TextOutput;

void text_flush(TextOutput *output);

void text_put_bytes(TextOutput *output, const char *bytes, size_t length);

static inline void text_put(TextOutput *output, const char *text) {
    text_put_bytes(output, text, strlen(text));
}

/* As decimal_print spells it, so whole numbers up to 2^53 come out as integers. */
void text_put_number(TextOutput *output, double number);

/* UTF-8 text as a JSON string, with its quotes. */
void text_put_json_string(TextOutput *output, const char *text);

#endif

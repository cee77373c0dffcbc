#include "text_output.h"

#include "decimal.h"

void text_flush(TextOutput *output) {
    if (output->used > 0) {
        output->writer(output->context, output->buffer, output->used);
        output->used = 0;
    }
}

void text_put_bytes(TextOutput *output, const char *bytes, size_t length) {
    if (length > TEXT_OUTPUT_CAPACITY - output->used) {
        text_flush(output);
    }
    if (length > TEXT_OUTPUT_CAPACITY) {
        output->writer(output->context, bytes, length);
        return;
    }
    memcpy(output->buffer + output->used, bytes, length);
    output->used += length;
}

void text_put_number(TextOutput *output, double number) {
    if (DECIMAL_CAPACITY > TEXT_OUTPUT_CAPACITY - output->used) {
        text_flush(output);
    }
    output->used += decimal_print(number, output->buffer + output->used);
}

static bool needs_escape(unsigned char byte) {
    return byte < ' ' || byte == '"' || byte == '\\';
}

static void put_escape(TextOutput *output, unsigned char byte) {
    static const char HEX_DIGITS[] = "0123456789abcdef";
    const char control[] = {'\\', 'u', '0', '0', HEX_DIGITS[byte / 16], HEX_DIGITS[byte % 16], 0};
    const char quoted[] = {'\\', (char)byte, 0};
    text_put(output, byte < ' ' ? control : quoted);
}

void text_put_json_string(TextOutput *output, const char *text) {
    text_put(output, "\"");
    const char *unwritten = text;
    for (; *text != '\0'; text++) {
        if (needs_escape((unsigned char)*text)) {
            text_put_bytes(output, unwritten, (size_t)(text - unwritten));
            put_escape(output, (unsigned char)*text);
            unwritten = text + 1;
        }
    }
    text_put(output, unwritten);
    text_put(output, "\"");
}

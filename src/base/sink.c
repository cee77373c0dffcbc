#include <base/decimal.h>
#include <base/sink.h>

static void hand_over(Sink *sink, const char *bytes, size_t length) {
    if (length > 0 && sink->error == 0) {
        sink->error = sink->writer(sink->context, bytes, length);
    }
}

bool sink_flush(Sink *sink) {
    hand_over(sink, sink->buffer, sink->used);
    sink->used = 0;
    return sink->error == 0;
}

void sink_put_bytes(Sink *sink, const char *bytes, size_t length) {
    if (length > SINK_CAPACITY - sink->used) {
        sink_flush(sink);
    }
    if (length > SINK_CAPACITY) {
        hand_over(sink, bytes, length);
        return;
    }
    memcpy(sink->buffer + sink->used, bytes, length);
    sink->used += length;
}

void sink_put_number(Sink *sink, double number) {
    if (DECIMAL_CAPACITY > SINK_CAPACITY - sink->used) {
        sink_flush(sink);
    }
    sink->used += decimal_print(number, sink->buffer + sink->used);
}

static void put_escape(Sink *sink, unsigned char byte, bool as_code) {
    static const char HEX_DIGITS[] = "0123456789abcdef";
    const char code[] = {'\\', 'u', '0', '0', HEX_DIGITS[byte / 16], HEX_DIGITS[byte % 16], 0};
    const char quoted[] = {'\\', (char)byte, 0};
    sink_put(sink, as_code ? code : quoted);
}

void sink_put_json_string(Sink *sink, const char *text, const char *as_codes) {
    sink_put(sink, "\"");
    const char *unwritten = text;
    for (; *text != '\0'; text++) {
        unsigned char byte = (unsigned char)*text;
        bool as_code = byte < ' ' || (*as_codes != '\0' && strchr(as_codes, byte));
        if (as_code || byte == '"' || byte == '\\') {
            sink_put_bytes(sink, unwritten, (size_t)(text - unwritten));
            put_escape(sink, byte, as_code);
            unwritten = text + 1;
        }
    }
    sink_put(sink, unwritten);
    sink_put(sink, "\"");
}

#include "libxml/xmlwriter.h"

#include <base/span.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_DEPTH = 64, TAG_ROOM = 32, FAILED = -1 };

struct XmlWriter {
    xmlOutputWriteCallback *write;
    void *context;
    char tags[MOST_DEPTH][TAG_ROOM];
    int depth;
    bool in_start_tag;
};

/* Every failure here shows in a call's result. */
void xmlSetGenericErrorFunc(void *context, void (*handler)(void *, const char *, ...)) {
    (void)context;
    (void)handler;
}

xmlOutputBufferPtr xmlOutputBufferCreateIO(xmlOutputWriteCallback *write, const void *close,
                                           void *context, const void *encoder) {
    (void)close;
    (void)encoder;
    xmlTextWriterPtr writer = malloc(sizeof *writer);
    if (writer) {
        *writer = (struct XmlWriter){.write = write, .context = context};
    }
    return writer;
}

int xmlOutputBufferClose(xmlOutputBufferPtr buffer) {
    free(buffer);
    return 0;
}

xmlTextWriterPtr xmlNewTextWriter(xmlOutputBufferPtr buffer) {
    return buffer;
}

void xmlFreeTextWriter(xmlTextWriterPtr writer) {
    free(writer);
}

int xmlTextWriterFlush(xmlTextWriterPtr writer) {
    return writer ? 0 : FAILED;
}

static int put(xmlTextWriterPtr writer, const char *text) {
    return writer->write(writer->context, text, (int)strlen(text));
}

static void put_reference(xmlTextWriterPtr writer, uint32_t code) {
    static const char *const NAMED[] = {
        ['"'] = "&quot;", ['&'] = "&amp;", ['<'] = "&lt;", ['>'] = "&gt;"};
    char numbered[sizeof "&#xFFFFFFFF;"];
    snprintf(numbered, sizeof numbered, code < 0x80 ? "&#%u;" : "&#x%X;", (unsigned)code);
    put(writer, code < COUNT_OF(NAMED) && NAMED[code] ? NAMED[code] : numbered);
}

static bool needs_reference(char byte, bool in_attribute) {
    return is_plain_byte(byte) ? is_one_of(byte, "\"&<>") : byte == '\r' || in_attribute;
}

static void put_escaped(xmlTextWriterPtr writer, const char *text, bool in_attribute) {
    for (Span rest = span_of(text); !span_is_empty(rest);) {
        const char *plain = rest.start;
        while (!span_is_empty(rest) && !needs_reference(*rest.start, in_attribute)) {
            rest.start++;
        }
        writer->write(writer->context, plain, (int)(rest.start - plain));
        if (!span_is_empty(rest)) {
            put_reference(writer, span_take_character(&rest));
        }
    }
}

int xmlTextWriterWriteRaw(xmlTextWriterPtr writer, const xmlChar *markup) {
    if (!writer) {
        return FAILED;
    }
    put(writer, writer->in_start_tag ? ">" : "");
    writer->in_start_tag = false;
    return put(writer, markup);
}

int xmlTextWriterStartElement(xmlTextWriterPtr writer, const xmlChar *tag) {
    if (xmlTextWriterWriteRaw(writer, "<") < 0 || writer->depth == MOST_DEPTH ||
        strlen(tag) >= TAG_ROOM) {
        return FAILED;
    }
    memcpy(writer->tags[writer->depth++], tag, strlen(tag) + 1);
    writer->in_start_tag = true;
    return put(writer, tag);
}

int xmlTextWriterWriteAttribute(xmlTextWriterPtr writer, const xmlChar *name,
                                const xmlChar *value) {
    if (!writer || !writer->in_start_tag) {
        return FAILED;
    }
    put(writer, " ");
    put(writer, name);
    put(writer, "=\"");
    put_escaped(writer, value, true);
    return put(writer, "\"");
}

int xmlTextWriterWriteString(xmlTextWriterPtr writer, const xmlChar *text) {
    if (xmlTextWriterWriteRaw(writer, "") < 0) {
        return FAILED;
    }
    put_escaped(writer, text, false);
    return 0;
}

int xmlTextWriterFullEndElement(xmlTextWriterPtr writer) {
    if (xmlTextWriterWriteRaw(writer, "</") < 0 || writer->depth == 0) {
        return FAILED;
    }
    put(writer, writer->tags[--writer->depth]);
    return put(writer, ">");
}

int xmlTextWriterEndElement(xmlTextWriterPtr writer) {
    if (!writer || !writer->in_start_tag) {
        return xmlTextWriterFullEndElement(writer);
    }
    writer->depth--;
    writer->in_start_tag = false;
    return put(writer, "/>");
}

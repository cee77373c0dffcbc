#include "xml.h"

#include <libxml/xmlwriter.h>

struct Xml {
    xmlTextWriterPtr writer;
    FILE *stream;
    size_t bytes;
    bool failed;
    void (*write)(Xml *xml, void *context);
    void *context;
};

/* Always reports success, or libxml2 would print its own message about a full disk. */
static int write_bytes(void *context, const char *bytes, int length) {
    Xml *xml = context;
    xml->bytes += fwrite(bytes, 1, (size_t)length, xml->stream);
    return length;
}

static void check(Xml *xml, int result) {
    xml->failed = xml->failed || result < 0;
}

static void run_writer(void *context) {
    Xml *xml = context;
    xml->write(xml, xml->context);
}

bool xml_write(Pool *pool, FILE *stream, void (*write)(Xml *xml, void *context), void *context,
               size_t *bytes) {
    Xml xml = {.stream = stream, .write = write, .context = context};
    xmlOutputBufferPtr buffer = xmlOutputBufferCreateIO(write_bytes, NULL, &xml, NULL);
    xml.writer = buffer ? xmlNewTextWriter(buffer) : NULL;
    if (!xml.writer) {
        xmlOutputBufferClose(buffer);
        return false;
    }
    bool finished = pool_guard(pool, run_writer, &xml);
    xmlFreeTextWriter(xml.writer);
    if (bytes) {
        *bytes = xml.bytes;
    }
    return finished && !xml.failed;
}

void xml_open(Xml *xml, const char *tag) {
    check(xml, xmlTextWriterStartElement(xml->writer, BAD_CAST tag));
}

void xml_attribute(Xml *xml, const char *name, const char *value) {
    check(xml, xmlTextWriterWriteAttribute(xml->writer, BAD_CAST name, BAD_CAST value));
}

void xml_text(Xml *xml, const char *text) {
    check(xml, xmlTextWriterWriteString(xml->writer, BAD_CAST text));
}

void xml_raw(Xml *xml, const char *markup) {
    check(xml, xmlTextWriterWriteRaw(xml->writer, BAD_CAST markup));
}

void xml_close(Xml *xml) {
    check(xml, xmlTextWriterEndElement(xml->writer));
}

void xml_text_element(Xml *xml, const char *tag, const char *text) {
    xml_open(xml, tag);
    xml_text(xml, text);
    check(xml, xmlTextWriterFullEndElement(xml->writer));
}

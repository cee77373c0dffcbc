#include "xml.h"

/* Always reports success, since the sink keeps a failure of its own. */
static int write_bytes(void *sink, const char *bytes, int length) {
    sink_put_bytes(sink, bytes, (size_t)length);
    return length;
}

static void check(Xml *xml, int result) {
    xml->failed = xml->failed || result < 0;
}

/* Some failures show only in libxml2's messages, such as having no memory to escape a text. */
static void note_message(void *xml, const char *format, ...) {
    (void)format;
    ((Xml *)xml)->failed = true;
}

void xml_begin(Xml *xml, Sink *sink) {
    *xml = (Xml){0};
    xmlSetGenericErrorFunc(xml, note_message);
    xmlOutputBufferPtr buffer = xmlOutputBufferCreateIO(write_bytes, NULL, sink, NULL);
    xml->writer = buffer ? xmlNewTextWriter(buffer) : NULL;
    if (!xml->writer) {
        xmlOutputBufferClose(buffer);
    }
}

bool xml_end(Xml *xml) {
    check(xml, xmlTextWriterFlush(xml->writer));
    xmlFreeTextWriter(xml->writer);
    xmlSetGenericErrorFunc(NULL, NULL);
    return !xml->failed;
}

void xml_open(Xml *xml, const char *tag) {
    check(xml, xmlTextWriterStartElement(xml->writer, BAD_CAST tag));
}

void xml_attribute(Xml *xml, const char *name, const char *value) {
    check(xml, xmlTextWriterWriteAttribute(xml->writer, BAD_CAST name, BAD_CAST value));
}

void xml_spend_attribute(Xml *xml, const char *name, Text *value) {
    if (value->length > 0) {
        xml_attribute(xml, name, text_string(value));
    }
    text_clear(value);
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

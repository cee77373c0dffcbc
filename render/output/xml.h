/* libxml2's writer on a sink. It escapes all text, so the author's words stay words. */
#ifndef MOONPHYS_RENDER_XML_H
#define MOONPHYS_RENDER_XML_H

#include "support/text.h"
#include <base/sink.h>
#include <libxml/xmlwriter.h>

typedef struct Xml {
    xmlTextWriterPtr writer; /* NULL without memory, which libxml2's calls refuse */
    bool failed;
} Xml;

void xml_begin(Xml *xml, Sink *sink);

/* Returns false if memory ran out at any point. */
bool xml_end(Xml *xml);

void xml_open(Xml *xml, const char *tag);
void xml_attribute(Xml *xml, const char *name, const char *value);
void xml_text(Xml *xml, const char *text);
void xml_raw(Xml *xml, const char *markup);
void xml_close(Xml *xml);

/* Writes the value unless it is empty, and clears it. */
void xml_spend_attribute(Xml *xml, const char *name, Text *value);

/* An element that holds only text. It always has an end tag, as html requires. */
void xml_text_element(Xml *xml, const char *tag, const char *text);

#endif

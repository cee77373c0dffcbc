/* libxml2's writer on a stream. It escapes all text, so the author's words stay words. */
#ifndef MOONPHYS_RENDER_XML_H
#define MOONPHYS_RENDER_XML_H

#include "support/text.h"
#include <stdio.h>

typedef struct Xml Xml;

/* Calls `write` with a writer. Returns false if memory ran out. Errors of the stream are left on
 * it. `bytes` may be NULL; otherwise it gets the count written. */
bool xml_write(Pool *pool, FILE *stream, void (*write)(Xml *xml, void *context), void *context,
               size_t *bytes);

void xml_open(Xml *xml, const char *tag);
void xml_attribute(Xml *xml, const char *name, const char *value);
void xml_text(Xml *xml, const char *text);
void xml_raw(Xml *xml, const char *markup);
void xml_close(Xml *xml);

/* An element that holds only text. It always has an end tag, as html requires. */
void xml_text_element(Xml *xml, const char *tag, const char *text);

#endif

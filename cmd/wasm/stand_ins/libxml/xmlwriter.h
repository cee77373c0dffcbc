/* The calls of libxml2's writer that render/output/xml.c makes. Each int is below 0 on failure. */
#ifndef MOONPHYS_STAND_IN_XMLWRITER_H
#define MOONPHYS_STAND_IN_XMLWRITER_H

typedef char xmlChar;
#define BAD_CAST

typedef struct XmlWriter *xmlTextWriterPtr, *xmlOutputBufferPtr;
typedef int xmlOutputWriteCallback(void *context, const char *bytes, int length);

void xmlSetGenericErrorFunc(void *context, void (*handler)(void *, const char *, ...));
xmlOutputBufferPtr xmlOutputBufferCreateIO(xmlOutputWriteCallback *write, const void *close,
                                           void *context, const void *encoder);
int xmlOutputBufferClose(xmlOutputBufferPtr buffer);
xmlTextWriterPtr xmlNewTextWriter(xmlOutputBufferPtr buffer);
void xmlFreeTextWriter(xmlTextWriterPtr writer);
int xmlTextWriterFlush(xmlTextWriterPtr writer);

int xmlTextWriterStartElement(xmlTextWriterPtr writer, const xmlChar *tag);
int xmlTextWriterWriteAttribute(xmlTextWriterPtr writer, const xmlChar *name, const xmlChar *value);
int xmlTextWriterWriteString(xmlTextWriterPtr writer, const xmlChar *text);
int xmlTextWriterWriteRaw(xmlTextWriterPtr writer, const xmlChar *markup);
int xmlTextWriterEndElement(xmlTextWriterPtr writer);
int xmlTextWriterFullEndElement(xmlTextWriterPtr writer);

#endif

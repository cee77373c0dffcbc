/* Collects sections and entries, and refuses unknown and repeated ones. */
#ifndef MOONPHYS_SCENE_DOCUMENT_H
#define MOONPHYS_SCENE_DOCUMENT_H

#include "loader.h"

/* `header` includes its brackets. A refused header gives a section of the unknown kind, and a lack
 * of memory NULL. */
Section *document_add_section(Loader *loader, Span header, int line);

/* Adds, empty, each of [scene], [world], [view], [defaults] and [params] that was left out. */
void document_complete(Loader *loader);

/* Returns an entry whose value is still to be filled in, or NULL after an error. One from a flag
 * replaces an earlier one for the same key. */
Entry *document_add_entry(Loader *loader, Section *section, Span name, int line, bool from_flag);

/* A lasting copy, or NULL when memory has run out. */
Entry *entry_keep(Loader *loader, const Entry *wanted);

/* The section's own entry for a key, or NULL. */
Entry *section_entry(const Section *section, Key key);

/* Puts an entry last, and takes out any other for the same key. */
void section_put_entry(Section *section, Entry *entry);

/* "did you mean...?" among the names of the sections whose kinds are among the bits. */
const char *document_suggest_section(Loader *loader, Span typed, unsigned kinds,
                                     const char *otherwise);

/* Checks the letters and length of a section's or a layer's name. */
bool document_check_name(Loader *loader, Span name);

#endif

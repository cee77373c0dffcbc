/* The first stage: the bytes of a file, and flags, to sections and entries. */
#ifndef MOONPHYS_SCENE_SYNTAX_H
#define MOONPHYS_SCENE_SYNTAX_H

#include "loader.h"

/* ---- encoding.c ---- */
/* NULL, after an error, if the bytes are not text. */
Origin *decode_file(Loader *loader, const char *bytes, size_t size);

/* The same for a flag's value, which is one line. */
Origin *decode_flag(Loader *loader, const char *flag, const char *text);

/* ---- invisible.c ---- */
/* Whether a character is a tab, or a space that is no-break, thin or of no width. */
bool is_unusual_space(uint32_t code);

void blank_unusual_spaces(Origin *origin);

/* Takes soft hyphens, direction marks and their kin out of a part of the clean text that is no
 * title or label. It closes up, and spaces fill its end. A space of no width parts the items of a
 * list, so goes only from what `is_one_item`. */
void drop_invisibles(const Origin *origin, Span part, bool is_one_item);

/* ---- ini_reader.c ---- */
void read_ini(Loader *loader, Origin *file);

/* ---- quoting.c ---- */
/* The `;` or `#` that starts the comment after a value, or the end. The byte before `text` is
 * looked at. */
const char *find_comment(Span text);

/* Trimmed, also of the `;` that ends a statement in other languages. */
Span without_semicolon(Span value);

/* Fills in an entry's value from all that follows its `=`, and returns the comment that was left
 * out. A flag's value has no comment. */
Span entry_set_value(Loader *loader, Entry *entry, const Origin *origin, Span written);

/* No value but a text holds `;`, `//`, a later `#` or a full-width character. Says what was meant.
 */
void check_for_stray_marks(Loader *loader, Entry *entry);

/* ---- document.c ---- */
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

/* ---- key_hints.c ---- */
void report_unknown_key(Loader *loader, Kind kind, Span name);

/* ---- flags.c ---- */
/* Puts --set, --duration, --frames and --fps in place of what the file says. */
void apply_flags(Loader *loader, const SceneInput *input);

/* An entry that is in no section, and holds a flag's value. NULL after an error. */
Entry *flag_entry(Loader *loader, Key key, const char *flag, const char *text);

#endif

/* The output formats, by name and by extension. */
#ifndef MOONPHYS_COMMAND_FORMATS_H
#define MOONPHYS_COMMAND_FORMATS_H

#include <stdbool.h>

#define FORMAT_NAMES "html, svg, jsonl, csv, measures, contacts, hash, png, pdf, gif or mp4"

#define CONTACTS_HEADER "time,event,a,b,x,y,normal_x,normal_y,speed,impulse"

typedef enum FormatKind {
    FORMAT_HTML,
    FORMAT_SVG,
    FORMAT_PNG,
    FORMAT_PDF,
    FORMAT_GIF,
    FORMAT_MP4,
    FORMAT_JSONL,
    FORMAT_CSV,
    FORMAT_MEASURES,
    FORMAT_CONTACTS,
    FORMAT_HASH
} FormatKind;

typedef struct Format {
    const char *name;
    const char *other_name; /* or NULL */
    FormatKind kind;
    bool is_picture;
    bool is_table; /* csv */
    bool can_be_still;
    bool is_binary;
    double bytes_per_sample; /* roughly, for a body in a frame; 0 where that is no guide */
} Format;

/* In any letter case. NULL if there is none. */
const Format *format_named(const char *name);

/* What follows the last dot in a file's own name, or NULL. */
const char *extension_of(const char *path);

#endif

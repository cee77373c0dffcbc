/* The output formats, by name and by extension. */
#ifndef MOONPHYS_COMMAND_FORMATS_H
#define MOONPHYS_COMMAND_FORMATS_H

#include <render/render.h>

#define FORMAT_NAMES "html, svg, jsonl, csv, hash, png, gif or mp4"

typedef enum FormatKind { FORMAT_PICTURE, FORMAT_JSONL, FORMAT_CSV, FORMAT_HASH } FormatKind;

typedef struct Format {
    const char *name;
    const char *other_name; /* or NULL */
    FormatKind kind;
    RenderFormat picture;
    bool can_be_still;
    bool is_binary;
    double
        bytes_per_sample; /* roughly, for one moving body in one frame; 0 where that is no guide */
} Format;

/* In any letter case. NULL if there is none. */
const Format *format_named(const char *name);

/* What follows the last dot in a file's own name, or NULL. */
const char *extension_of(const char *path);

#endif

#include "formats.h"

#include <string.h>
#include <strings.h>

static const Format FORMATS[] = {
    {"html", "htm", FORMAT_HTML, .is_picture = true},
    {"svg", NULL, FORMAT_SVG, .is_picture = true, .can_be_still = true},
    {"png", NULL, FORMAT_PNG, .is_picture = true, .can_be_still = true, .is_binary = true},
    {"pdf", NULL, FORMAT_PDF, .is_picture = true, .can_be_still = true, .is_binary = true},
    {"gif", NULL, FORMAT_GIF, .is_picture = true, .is_binary = true},
    {"mp4", NULL, FORMAT_MP4, .is_picture = true, .is_binary = true},
    {"jsonl", "ndjson", FORMAT_JSONL, .can_be_still = true, .bytes_per_sample = 190},
    {"csv", NULL, FORMAT_CSV, .is_table = true, .can_be_still = true, .bytes_per_sample = 150},
    {"measures", NULL, FORMAT_MEASURES, .is_table = true},
    {"contacts", NULL, FORMAT_CONTACTS, .is_table = true},
    {"hash", NULL, FORMAT_HASH, .can_be_still = true},
};

const Format *format_named(const char *name) {
    for (size_t i = 0; i < sizeof FORMATS / sizeof *FORMATS; i++) {
        const Format *format = &FORMATS[i];
        if (strcasecmp(name, format->name) == 0 ||
            (format->other_name != NULL && strcasecmp(name, format->other_name) == 0)) {
            return format;
        }
    }
    return NULL;
}

const char *extension_of(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot != NULL && strchr(dot, '/') == NULL ? dot + 1 : NULL;
}

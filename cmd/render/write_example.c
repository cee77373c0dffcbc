#include "results.h"

#include <string.h>
#include <strings.h>

typedef struct Example {
    const char *name;
    const unsigned char *text;
    size_t size;
} Example;

#include "examples.inc"

static const size_t EXAMPLE_COUNT = sizeof EXAMPLES / sizeof *EXAMPLES;

Status write_example(const char *name, Output *output) {
    if (strcasecmp(name, "list") == 0) {
        for (size_t i = 0; i < EXAMPLE_COUNT; i++) {
            output_print(output, "%s\n", EXAMPLES[i].name);
        }
        return STATUS_DONE;
    }
    for (size_t i = 0; i < EXAMPLE_COUNT; i++) {
        if (strcasecmp(name, EXAMPLES[i].name) == 0) {
            output_write(output, (const char *)EXAMPLES[i].text, EXAMPLES[i].size);
            return STATUS_DONE;
        }
    }
    return complain(STATUS_BAD_INPUT, THE_COMMAND,
                    "there is no example \"%s\"; write one of " EXAMPLE_NAMES, name);
}

bool is_example(const char *bytes, size_t size) {
    for (size_t i = 0; i < EXAMPLE_COUNT; i++) {
        if (size == EXAMPLES[i].size && memcmp(bytes, EXAMPLES[i].text, size) == 0) {
            return true;
        }
    }
    return false;
}

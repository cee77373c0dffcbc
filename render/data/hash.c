#include <data/data.h>
#include <inttypes.h>
#include <stdio.h>

void hash_write(TextOutput *output, uint64_t hash) {
    char line[sizeof "0123456789abcdef\n"];
    snprintf(line, sizeof line, "%016" PRIx64 "\n", hash);
    text_put(output, line);
}

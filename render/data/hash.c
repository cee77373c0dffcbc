#include <data/data.h>
#include <inttypes.h>
#include <stdio.h>

void hash_write(Sink *sink, uint64_t hash) {
    char line[sizeof "0123456789abcdef\n"];
    snprintf(line, sizeof line, "%016" PRIx64 "\n", hash);
    sink_put(sink, line);
}

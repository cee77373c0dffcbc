#include "trace.h"

#include "support/rounding.h"

void trace_write(Text *outline, Track *points) {
    track_finish(points);
    text_add(outline, outline->length > 0 ? "M0 0" : "");
    int decimals = decimals_of_step(points->unit);
    KeyReader keys = track_read(points);
    while (key_reader_next(&keys)) {
        double step[2];
        for (int i = 0; i < 2; i++) {
            double from = keys.count > 1 ? keys.before.values[i] : 0;
            step[i] = (keys.key.values[i] - from) * points->unit;
        }
        text_add_pattern(outline, keys.count > 1 ? " $ $" : "m$ $", step, decimals);
    }
}

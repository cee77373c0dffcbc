#include "trace.h"

#include "support/rounding.h"

void trace_draw(Node *path, Track *points) {
    track_finish(points);
    Text outline = {.arena = path->arena};
    int decimals = decimals_of_step(points->unit);
    KeyReader keys = track_read(points);
    while (key_reader_next(&keys)) {
        double step[2];
        for (int i = 0; i < 2; i++) {
            double from = keys.count > 1 ? keys.before.values[i] : 0;
            step[i] = (keys.key.values[i] - from) * points->unit;
        }
        text_add_pattern(&outline, keys.count > 1 ? " $ $" : "m$ $", step, decimals);
    }
    node_set(path, "d", text_string(&outline));
}

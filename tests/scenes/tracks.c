/* What is measured on one body's track. */
#include "playback.h"

double moved(Track body) {
    return hypot(body.end.x - body.start.x, body.end.y - body.start.y);
}

double highest(Track body, int from_frame) {
    double top = -INFINITY;
    for (int frame = from_frame; frame <= body.frames; frame++) {
        top = worse(top, body.at[frame].y);
    }
    return top;
}

double lowest(Track body) {
    double depth = -INFINITY;
    EACH_FRAME (now, body) {
        depth = worse(depth, -now->y);
    }
    return -depth;
}

bool ever_slept(Track body) {
    bool slept = false;
    EACH_FRAME (now, body) {
        slept = slept || now->asleep;
    }
    return slept;
}

double period_of(Track body) {
    double first = NAN;
    double last = NAN;
    int passes = 0;
    for (const Motion *now = body.at; now < body.at + body.frames; now++) {
        if (now[0].x > 0 && now[1].x <= 0) {
            last = now->time + now[0].x / (now[0].x - now[1].x) / FPS;
            first = passes++ == 0 ? last : first;
        }
    }
    return passes > 1 ? (last - first) / (passes - 1) : NAN;
}

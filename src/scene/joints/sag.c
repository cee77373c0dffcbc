#include "joints/sag.h"

#include <base/trig.h>

enum { MOST_TRIALS = 100, BISECTIONS = 64 };

/* How near, as a share of its length, the chain must come to its far end. */
#define CLOSE_ENOUGH 1e-12

/* At rest, every link has the same horizontal pull, and the vertical pull grows by one link's
 * weight from each to the next. A link lies along the pull at its middle. */
static Vec2 pull_at(Vec2 middle_pull, int link, int links) {
    return (Vec2){middle_pull.x, middle_pull.y + link - (links - 1) / 2.0};
}

typedef struct Trial {
    Vec2 pull;   /* at the middle of the chain, in weights of a link */
    double miss; /* in lengths of a link */
    Vec2 step;   /* Newton's, to a better pull */
} Trial;

static Trial try_pull(Vec2 pull, Vec2 target, int links) {
    Vec2 miss = target;
    double xx = 0;
    double xy = 0;
    double yy = 0;
    for (int i = 0; i < links; i++) {
        Vec2 along = pull_at(pull, i, links);
        double size = vec_length(along);
        along = vec_scale(along, 1 / size);
        miss = vec_sub(miss, along);
        xx += along.y * along.y / size;
        xy -= along.x * along.y / size;
        yy += along.x * along.x / size;
    }
    Vec2 step = {yy * miss.x - xy * miss.y, xx * miss.y - xy * miss.x};
    return (Trial){pull, vec_length(miss), vec_scale(step, 1 / (xx * yy - xy * xy))};
}

/* Newton's method from the parabola that a shallow chain makes, halving any step that does harm. */
static bool find_pull(Vec2 target, int links, Vec2 *pull) {
    double span = vec_length(target);
    double tension = target.x / sqrt(24 * (links / span - 1));
    Trial best = try_pull(vec_scale(target, tension / span), target, links);
    double share = 1;
    for (int i = 0; i < MOST_TRIALS && best.miss > CLOSE_ENOUGH * links; i++) {
        Trial trial = try_pull(vec_advance(best.pull, best.step, share), target, links);
        bool is_better = trial.pull.x > 0 && trial.miss < best.miss;
        best = is_better ? trial : best;
        share = is_better ? min_of(1, 2 * share) : share / 2;
    }
    *pull = best.pull;
    return best.miss <= CLOSE_ENOUGH * links;
}

/* The angle between neighbouring links that are equal chords of one circle. */
static double find_bend(double span, int links) {
    double least = 0;
    double most = 2 * PI / links;
    for (int i = 0; i < BISECTIONS; i++) {
        double bend = (least + most) / 2;
        double reach =
            rotation_from_angle(links * bend / 2).sine / rotation_from_angle(bend / 2).sine;
        *(reach > span ? &least : &most) = bend;
    }
    return (least + most) / 2;
}

void hang_links(Vec2 span, int links, double link_length, Vec2 *hinges) {
    double mirror = span.x < 0 ? -1 : 1;
    Vec2 target = {fabs(span.x) / link_length, span.y / link_length};
    Vec2 pull = {0, 0};
    bool hangs = target.x > 0 && find_pull(target, links, &pull);
    double bend = hangs ? 0 : find_bend(vec_length(target), links);
    Vec2 chord = vec_unit_or(target, (Vec2){1, 0});
    hinges[0] = (Vec2){0, 0};
    for (int i = 0; i < links; i++) {
        Vec2 along = hangs ? vec_unit_or(pull_at(pull, i, links), chord)
                           : vec_rotate(rotation_from_angle(bend * (i - (links - 1) / 2.0)), chord);
        hinges[i + 1] = vec_advance(hinges[i], (Vec2){mirror * along.x, along.y}, link_length);
    }
}

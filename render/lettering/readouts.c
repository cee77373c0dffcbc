#include "readouts.h"

#include "drawing/readout.h"
#include "plots/quantities.h"
#include <base/format.h>
#include <string.h>

/* Of a number's largest size in the run. Anything less is the solver's noise, and reads as 0. */
#define NOISE 1e-9

typedef struct Readout {
    Drive *drive;
} Readout;

static bool is_count(const Figure *figure, int index) {
    const Description *scene = figure->scene;
    return index < seen_size_of_mark(scene, 0) &&
           quantity_is_whole(scene, &scene->quantities[scene->marks.sampled[index]]);
}

void readouts_add_run(Readouts *readouts, Figure *figure) {
    figure->first_readout = readouts->count;
    for (int i = 0; i < figure->scene->marks.sampled_count; i++) {
        Readout readout = {readout_create(figure->arena, is_count(figure, i))};
        ARENA_APPEND(figure->arena, readouts->items, readouts->count, readout);
    }
}

void readouts_add_frame(const Readouts *readouts, const Figure *figure, const Frame *frame) {
    int count = figure->scene->marks.sampled_count;
    for (int i = 0; i < count; i++) {
        double number = frame->samples[frame->sample_count - count + i];
        Interval range = figure->survey->samples[frame->sample_count - count + i];
        bool is_noise = fabs(number) < NOISE * max_of(range.high, -range.low);
        readout_add(readouts->items[figure->first_readout + i].drive, frame->index,
                    is_noise ? 0 : number);
    }
}

static void add_words(Node *node, Span words) {
    if (!span_is_empty(words)) {
        node_add(node, "tspan")->text = arena_copy(node->arena, words);
    }
}

/* A node with text has no children, so they can take its place. */
static void split(const Readouts *readouts, Node *node) {
    Span rest = span_of(node->text);
    node->text = NULL;
    for (const char *at = strchr(rest.start, SCENE_READOUT); at;
         at = strchr(rest.start, SCENE_READOUT)) {
        add_words(node, (Span){rest.start, at});
        node_attach(node_add(node, "tspan"), readouts->items[readout_index(at)].drive);
        rest.start = at + SCENE_READOUT_LENGTH;
    }
    add_words(node, rest);
}

bool readouts_bind(const Readouts *readouts, Node *node) {
    if (node->text && strchr(node->text, SCENE_READOUT)) {
        split(readouts, node);
        return true;
    }
    bool found = false;
    for (Node *child = node->first_child; child && readouts->count > 0; child = child->next) {
        found |= readouts_bind(readouts, child);
    }
    return found;
}

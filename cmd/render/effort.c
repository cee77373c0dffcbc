#include "effort.h"

#include "messages.h"

#include <inttypes.h>
#include <stdio.h>

static const struct {
    const char *counted, *what, *remedy;
} SHORTCUTS[] = {
    [MP_SHORTCUT_DEAD_IMPACT] = {"impacts left dead", "met too often, and lost a bounce",
                                 "a higher `rate` or a lower `restitution`"},
    [MP_SHORTCUT_PARTIAL_IMPACT] = {"impacts solved in part",
                                    "had an impact that was solved without all that felt it",
                                    "a higher `rate`, or fewer bodies in the pile"},
    [MP_SHORTCUT_FEW_SUBSTEPS] =
        {"strides short of substeps",
         "needed more substeps than the limit, and may give or lose energy",
         "a higher `rate`, or masses and stiffnesses that are more alike"},
    [MP_SHORTCUT_SWEPT_NET] =
        {"strides of nets that were swept",
         "hung in a net too tangled to solve exactly, whose joints give a little",
         "a higher `rate`"},
    [MP_SHORTCUT_THINNED_HEAP] = {"heaps thinned",
                                  "lay on one spot with many others, and met only a few of them",
                                  "spreading them out, letting them appear in turn with `every`, "
                                  "or a higher `rate` if they were crushed together"},
};

enum { SHORTCUT_KINDS = sizeof SHORTCUTS / sizeof *SHORTCUTS };

static mp_shortcut shortcut_of(const mp_world *world, int kind) {
    mp_shortcut shortcut = {0};
    mp_world_get_shortcut(world, (mp_shortcut_kind)kind, &shortcut, sizeof shortcut);
    return shortcut;
}

void warn_of_shortcuts(const Description *scene, const mp_world *world) {
    for (int kind = 0; kind < SHORTCUT_KINDS; kind++) {
        mp_shortcut first = shortcut_of(world, kind);
        if (first.count == 0) {
            continue;
        }
        const SceneBody *body = &scene->bodies[first.tag_b - 1];
        bool is_pair = first.tag_a > 0;
        give_warning((Place){scene->file_name, scene->groups[body->group].line},
                     "at %.3g s %s%s%s %s (%" PRIu64 " in all); if that matters, try %s",
                     first.time, is_pair ? scene->bodies[first.tag_a - 1].name : "",
                     is_pair ? " and " : "", body->name, SHORTCUTS[kind].what, first.count,
                     SHORTCUTS[kind].remedy);
    }
}

void print_effort(const mp_world *world) {
    mp_effort effort = {0};
    mp_world_get_effort(world, &effort, sizeof effort);
    fprintf(message_stream(), "steps     %" PRIu64 "\n", effort.steps);
    fprintf(message_stream(), "strides   %" PRIu64 "\n", effort.strides);
    fprintf(message_stream(), "substeps  %" PRIu64 ", at most %" PRIu64 " in a step\n",
            effort.substeps, effort.most_substeps);
    fprintf(message_stream(), "impacts   %" PRIu64 "\n", effort.impacts);
    for (int kind = 0; kind < SHORTCUT_KINDS; kind++) {
        fprintf(message_stream(), "shortcuts %" PRIu64 " %s\n", shortcut_of(world, kind).count,
                SHORTCUTS[kind].counted);
    }
}

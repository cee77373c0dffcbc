#include "memos.h"

/* Copies read the same few sums in turn, so it is enough to look among the latest. */
enum { RECENT_SUMS = 32 };

static bool are_same(const Description *scene, int first, int second);

static bool nodes_are_same(const Description *scene, int first, int second) {
    for (; first != FORMULA_NONE && second != FORMULA_NONE;
         first = scene->nodes[first].next, second = scene->nodes[second].next) {
        const FormulaNode *a = &scene->nodes[first];
        const FormulaNode *b = &scene->nodes[second];
        if (a->kind != b->kind || a->number != b->number ||
            !(a->kind == FORMULA_NAME ? are_same(scene, a->name, b->name)
                                      : nodes_are_same(scene, a->first, b->first))) {
            return false;
        }
    }
    return first == second;
}

static bool are_same(const Description *scene, int first, int second) {
    const SceneQuantity *a = &scene->quantities[first];
    const SceneQuantity *b = &scene->quantities[second];
    return a->kind == b->kind && a->subject == b->subject && a->copies == b->copies &&
           a->others.first == b->others.first && a->others.count == b->others.count &&
           nodes_are_same(scene, a->root, b->root);
}

static bool follows_the_world(const Description *scene, SceneRange parts) {
    for (int i = parts.first; i < parts.first + parts.count; i++) {
        if (scene->quantities[i].kind == QUANTITY_MEASURE ||
            scene->quantities[i].subject == SCENE_SELF) {
            return false;
        }
    }
    return true;
}

bool memos_start(Run *run) {
    const Description *scene = run->scene;
    run->memos = run_allocate(run, (size_t)scene->quantity_count, sizeof(Memo));
    int first_of_kind[QUANTITY_KINDS] = {0}; /* plus 1 */
    int recent[RECENT_SUMS];
    int sums = 0;
    for (int i = 0; i < scene->quantity_count && run_is_well(run); i++) {
        const SceneQuantity *asked = &scene->quantities[i];
        QuantitySubject subject = QUANTITY_RULES[asked->kind].subject;
        Memo *memo = &run->memos[i];
        *memo = (Memo){.version = UINT64_MAX, .original = i};
        if (subject == OF_WORLD) {
            int *first = &first_of_kind[asked->kind];
            *first = *first > 0 ? *first : i + 1;
            memo->original = *first - 1;
            memo->is_kept = true;
        } else if (subject == OF_COPIES) {
            memo->is_kept = follows_the_world(scene, asked->parts);
            for (int k = 0; k < sums && k < RECENT_SUMS && memo->original == i; k++) {
                memo->original = are_same(scene, recent[k], i) ? recent[k] : i;
            }
            if (memo->original == i) {
                recent[sums++ % RECENT_SUMS] = i;
            }
        }
    }
    return run_is_well(run);
}

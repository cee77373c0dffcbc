/* Remembers the quantities that go over many bodies until the world changes, and shares them among
 * all who name them. So a formula for each of N copies that names such a one costs N, not N². */
#ifndef MOONPHYS_RUN_MEMOS_H
#define MOONPHYS_RUN_MEMOS_H

#include "state.h"

struct Memo {
    double value;
    uint64_t version;
    int original; /* the first quantity that is the same */
    bool is_kept; /* false if it can change while the world does not */
};

bool memos_start(Run *run);

static inline Memo *memo_of(const Run *run, const SceneQuantity *asked) {
    return &run->memos[run->memos[asked - run->scene->quantities].original];
}

#endif

/* What a chain's `attach_from` and `attach_to` say. */
#ifndef MOONPHYS_SCENE_CHAIN_ENDS_H
#define MOONPHYS_SCENE_CHAIN_ENDS_H

#include "values/fields.h"

static inline bool chain_end_is_attached(const Fields *fields, Key key) {
    const Entry *entry = fields->entries[key];
    return !span_is(entry ? entry->text : span_of(KEY_RULES[key].fallback), "none");
}

#endif

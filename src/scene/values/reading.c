/* One reading of one entry's value, for one copy of one section. */
#include "values/reading.h"

bool reading_refuse(Reading *reading, Span place, const char *text) {
    reading->entry->failed = true;
    if (reading->copy > 0) {
        return loader_error(reading->loader, place, "%s (when i is %d)", text, reading->copy);
    }
    return loader_error(reading->loader, place, "%s", text);
}

bool reading_charge(Reading *reading, int64_t work) {
    Loader *loader = reading->loader;
    loader->work += work * reading->weight;
    if (loader->work <= MAX_WORK) {
        return true;
    }
    reading->entry->failed = true;
    if (!loader->past_a_limit) {
        loader_error(loader, reading->entry->text,
                     "too much to work out: the limit is %d characters, counting each copy that "
                     "differs; move what does not change to [params]",
                     MAX_WORK);
    }
    loader->past_a_limit = true;
    return false;
}

void reading_warn_of_pi(Reading *reading, Span place, const char *mend) {
    if (!reading->section->warned_of_pi) {
        loader_warning(reading->loader, place, "this angle uses pi, but is in degrees; %s", mend);
        reading->section->warned_of_pi = true;
    }
}

/* Tells the host of progress, since a page has no terminal for a bar. The linker sends the
 * command's calls through these. */
#include "host.h"

void __real_progress_enter_part(int index, int count);
void __wrap_progress_enter_part(int index, int count);
void __real_progress_show(const char *activity, double fraction_done);
void __wrap_progress_show(const char *activity, double fraction_done);

static int part, part_count = 1, told_percent = -1;

void __wrap_progress_enter_part(int index, int count) {
    part = index;
    part_count = count;
    __real_progress_enter_part(index, count);
}

void __wrap_progress_show(const char *activity, double fraction_done) {
    double of_all = (part + fraction_done) / part_count;
    if ((int)(100 * of_all) != told_percent) {
        told_percent = (int)(100 * of_all);
        host_progress(activity, of_all);
    }
    __real_progress_show(activity, fraction_done);
}

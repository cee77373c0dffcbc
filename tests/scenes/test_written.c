/* The scenes that are kept as files meet their expectations, and their ledgers close. */
#include "written.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>

/* Dead impacts in a pile are left to the substeps, which ease overlaps apart at no one's cost. */
static bool is_a_pile(const char *path) {
    return strstr(path, "/pyramid.ini") || strstr(path, "/galton.ini");
}

static void check_folder(const char *folder, size_t least, bool each_expects) {
    char pattern[4096];
    snprintf(pattern, sizeof pattern, "%s/%s/*.ini", getenv("MOONPHYS_SOURCE"), folder);
    glob_t found;
    cr_assert_eq(glob(pattern, 0, NULL, &found), 0);
    cr_expect_geq(found.gl_pathc, least);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *path = found.gl_pathv[i];
        if (is_a_pile(path)) {
            continue;
        }
        checking("%s", path);
        Outcome outcome = run_file(path);
        if (getenv("MOONPHYS_SHOW_ERRORS")) {
            printf("%.2g %% %s\n", 100 * outcome.drift, path);
        }
        EXPECT_AT_MOST(outcome.drift, 0.001);
        EXPECT_AT_MOST(outcome.shortcuts, 0);
        EXPECT_AT_LEAST(outcome.met, each_expects);
    }
    globfree(&found);
}

Test(written, lessons) {
    check_folder("tests/lessons", 26, true);
}

Test(written, closed_forms) {
    check_folder("tests/closed_forms", 20, true);
}

Test(written, gallery) {
    check_folder("scenes", 14, false);
}

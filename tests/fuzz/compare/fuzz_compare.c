/* Takes the input as the file that --compare names, and holds a short run and a table against it.
 */
#include <comparison.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <table_comparison.h>

#define MOTION                                                                                     \
    "\"x\":1,\"y\":2.5,\"angle_rad\":0,\"vx\":-1e-7,\"vy\":0,\"omega\":0,\"asleep\":false"

static const char *const RUN[] = {
    "{\"frame\":0,\"time\":0,\"bodies\":[{\"name\":\"é\"," MOTION
    ",\"type\":\"dynamic\",\"mass\":1,"
    "\"shapes\":[{\"kind\":\"circle\",\"points\":[[0,0]],\"radius\":1}]}]}",
    "{\"frame\":1,\"time\":0.5,\"bodies\":[{\"name\":\"é\"," MOTION "},{\"name\":\"b\"," MOTION
    "}]}",
};

static const char TABLE[] = "time,é,\"{a, b}\"\n0,'-x,\n0.5,y,-1.25e-7\n";

/* Whatever is found is explained, on one line, with no escape for the terminal to run. */
static void check_message(const Comparison *comparison, Finding finding) {
    if ((finding == FOUND_SAME) != (comparison->message[0] == '\0') ||
        strpbrk(comparison->message, "\n\033") != NULL) {
        abort();
    }
}

static void compare_snapshots(FILE *earlier) {
    Comparison comparison = {.earlier.file = earlier, .tolerance = 0.5};
    Finding finding = FOUND_SAME;
    for (size_t i = 0; i < sizeof RUN / sizeof *RUN && finding == FOUND_SAME; i++) {
        finding = comparison_take(&comparison, RUN[i], strlen(RUN[i]));
    }
    check_message(&comparison, finding == FOUND_SAME ? comparison_end(&comparison) : finding);
    line_reader_free(&comparison.earlier);
}

static void compare_table(FILE *earlier) {
    TableComparison table = {.told = {.earlier.file = earlier, .tolerance = 0.25}};
    table_comparison_start(&table);
    table_comparison_write(&table, TABLE, strlen(TABLE));
    check_message(&table.told, table_comparison_end(&table));
    table_comparison_free(&table);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    FILE *earlier = size > 0 ? fmemopen((void *)data, size, "r") : NULL;
    if (earlier != NULL) {
        compare_snapshots(earlier);
        rewind(earlier);
        compare_table(earlier);
        fclose(earlier);
    }
    return 0;
}

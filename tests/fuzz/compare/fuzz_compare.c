/* Takes the input as the file that --compare names, and holds a short run against it. */
#include <comparison.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define MOTION                                                                                     \
    "\"x\":1,\"y\":2.5,\"angle_rad\":0,\"vx\":-1e-7,\"vy\":0,\"omega\":0,\"asleep\":false"

static const char *const RUN[] = {
    "{\"frame\":0,\"time\":0,\"bodies\":[{\"name\":\"é\"," MOTION
    ",\"type\":\"dynamic\",\"mass\":1,"
    "\"shapes\":[{\"kind\":\"circle\",\"points\":[[0,0]],\"radius\":1}]}]}",
    "{\"frame\":1,\"time\":0.5,\"bodies\":[{\"name\":\"é\"," MOTION "},{\"name\":\"b\"," MOTION
    "}]}",
};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    FILE *earlier = size > 0 ? fmemopen((void *)data, size, "r") : NULL;
    if (earlier == NULL) {
        return 0;
    }
    Comparison comparison = {.earlier.file = earlier, .tolerance = 0.5};
    Finding finding = FOUND_SAME;
    for (size_t i = 0; i < sizeof RUN / sizeof *RUN && finding == FOUND_SAME; i++) {
        finding = comparison_take(&comparison, RUN[i], strlen(RUN[i]));
    }
    finding = finding == FOUND_SAME ? comparison_end(&comparison) : finding;

    /* Whatever is found is explained, on one line, with no escape for the terminal to run. */
    if ((finding == FOUND_SAME) != (comparison.message[0] == '\0') ||
        strpbrk(comparison.message, "\n\033") != NULL) {
        abort();
    }
    line_reader_free(&comparison.earlier);
    fclose(earlier);
    return 0;
}

/* Prints the hash of each scene in the generated tables, after as many frames as its argument says.
 * It needs only the C library, so it can be built for any processor. */
#include "playground.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

int main(int count, char **arguments) {
    bool succeeded = count - 1 == gallery_count;
    for (int i = 0; succeeded && i < gallery_count; i++) {
        Run *run = run_create(&gallery[i], &(RunOptions){0});
        succeeded = run && run_advance_to_frame(run, (int)strtol(arguments[i + 1], NULL, 10));
        if (succeeded) {
            printf("%016" PRIx64 "\n", run_hash(run));
        }
        run_free(run);
    }
    return succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}

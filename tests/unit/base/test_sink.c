#include <base/sink.h>
#include <criterion/criterion.h>
#include <errno.h>

static int calls;

static int fill_up(void *room, const char *bytes, size_t length) {
    calls++;
    if (length >= 64) {
        return ENOSPC;
    }
    memcpy(room, bytes, length);
    return 0;
}

Test(sink, keeps_the_first_failure_and_then_writes_nothing) {
    static const char LARGE[2 * SINK_CAPACITY];
    char room[64] = "";
    Sink sink = {.writer = fill_up, .context = room};
    sink_put(&sink, "first");
    cr_expect(sink_flush(&sink));
    sink_put_bytes(&sink, LARGE, sizeof LARGE);
    sink_put(&sink, "later");
    cr_expect(!sink_flush(&sink) && sink.error == ENOSPC && calls == 2);
    cr_expect_str_eq(room, "first");
}

Test(sink, writes_chosen_characters_of_a_json_string_as_codes) {
    char room[64] = "";
    Sink sink = {.writer = fill_up, .context = room};
    sink_put_json_string(&sink, "</\"\\é", "<\"");
    sink_flush(&sink);
    cr_expect_str_eq(room, "\"\\u003c/\\u0022\\\\é\"");
}

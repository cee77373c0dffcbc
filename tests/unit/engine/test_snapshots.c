/* What a world tells of itself: its snapshot, hash and JSON, and the rate that it suggests. */
#include "worlds.h"

#include <string.h>

static mp_body add_named(mp_world *world, const char *name) {
    mp_body_def def = body_def(MP_BODY_DYNAMIC, (mp_vec2){1, 4});
    def.velocity = (mp_vec2){2, -0.5};
    def.mass = 2;
    def.name = name;
    return add_body(world, def, circle(0.5));
}

Test(snapshot, lists_the_living_bodies_at_the_stride_given) {
    mp_world *world = new_world(G);
    mp_body first = add_dynamic(world, circle(1), 1, 0);
    mp_body gone = add_dynamic(world, circle(1), 5, 0);
    mp_body last = add_floor(world);
    MUST(mp_body_destroy(world, gone));
    struct {
        mp_body_state state;
        double from_a_later_version;
    } rows[3] = {0};
    size_t count = 0;
    MUST(mp_world_get_snapshot(world, &rows[0].state, sizeof *rows, 3, &count));
    cr_expect_eq(count, 2);
    cr_expect(same_body(rows[0].state.body, first));
    cr_expect(same_body(rows[1].state.body, last));
    cr_expect_eq(rows[1].state.type, MP_BODY_STATIC);
    EXPECT_VECTOR(rows[1].state.position, 0, -0.5, 0);
    cr_expect(same_body(rows[2].state.body, (mp_body){0}));
    mp_world_destroy(world);
}

Test(snapshot, its_hash_is_fnv_1a_over_the_bits_of_the_motion) {
    mp_world *world = new_world(G);
    cr_expect_eq(hash_of(world), UINT64_C(0xcbf29ce484222325));
    add_named(world, NULL);
    /* Of 1, 4, 0, 2, -0.5 and 0 as little-endian doubles. */
    cr_expect_eq(hash_of(world), UINT64_C(0x56b4792c91e677e5));
    mp_world_destroy(world);
}

static void append(void *context, const char *text, size_t length) {
    strncat(context, text, length);
}

static void expect_json(const mp_world *world, const char *part, bool present) {
    char line[1000] = "";
    MUST(mp_world_write_json(world, append, line));
    cr_expect_eq(strstr(line, part) != NULL, present, "%s in %s", part, line);
    cr_expect_eq(strchr(line, '\n'), line + strlen(line) - 1, "%s", line);
}

Test(snapshot, its_json_is_one_line_with_shapes_only_at_first) {
    mp_world *world = new_world(0);
    add_named(world, "ball");
    expect_json(world,
                "{\"frame\":0,\"time\":0,\"bodies\":[{\"name\":\"ball\",\"x\":1,\"y\":4,"
                "\"angle_rad\":0,\"vx\":2,\"vy\":-0.5,\"omega\":0,\"asleep\":false",
                true);
    expect_json(world, "\"type\":\"dynamic\",\"mass\":2,\"inertia\":0.25", true);
    expect_json(world, "\"shapes\":[{\"kind\":\"circle\",\"points\":[[0,0]],\"radius\":0.5}]",
                true);
    MUST(mp_world_step(world, 0.25));
    expect_json(world, "{\"frame\":1,\"time\":0.25,\"bodies\":[{\"name\":\"ball\",\"x\":1.5,",
                true);
    expect_json(world, "shapes", false);
    mp_world_destroy(world);
}

Test(snapshot, its_json_copies_and_escapes_names) {
    mp_world *world = new_world(0);
    char name[] = "a \"b\" \\ é\n";
    add_named(world, name);
    name[0] = 'z';
    expect_json(world, "\"name\":\"a \\\"b\\\" \\\\ é\\", true);
    mp_world_destroy(world);
}

Test(world, suggests_a_finer_rate_for_fewer_bodies) {
    mp_world *world = new_world(G);
    add_dynamic(world, box(1, 1), 0, 0);
    int few = 0;
    int many = 0;
    MUST(mp_world_suggest_rate(world, 0, &few));
    MUST(mp_world_suggest_rate(world, 100000, &many));
    EXPECT_AT_LEAST(few, 480);
    EXPECT_NEAR(many, 60, 0);
    mp_world_destroy(world);
}

Test(world, shares_nothing_with_another) {
    enum { WORLDS = 3 };
    mp_world *worlds[WORLDS] = {new_world(G), new_world(G), new_world(G)};
    for (int i = 0; i < WORLDS; i++) {
        seed_random(7);
        add_floor(worlds[i]);
        for (int k = 0; k < 20; k++) {
            add_dynamic(worlds[i], random_figure(0.5), 0.05 * k, 1 + k);
        }
    }
    for (int step = 0; step < 200; step++) {
        MUST(mp_world_step(worlds[0], 1.0 / 60));
    }
    for (int step = 0; step < 400; step++) {
        MUST(mp_world_step(worlds[1 + step % 2], 1.0 / 60));
    }
    cr_expect_eq(hash_of(worlds[1]), hash_of(worlds[0]));
    cr_expect_eq(hash_of(worlds[2]), hash_of(worlds[0]));
    for (int i = 0; i < WORLDS; i++) {
        mp_world_destroy(worlds[i]);
    }
}

Test(world, describes_each_status_differently) {
    for (mp_status status = MP_OK; status <= MP_ERROR_NOT_FINITE + 1; status++) {
        for (mp_status earlier = MP_OK; earlier < status; earlier++) {
            cr_expect_str_neq(mp_status_describe(status), mp_status_describe(earlier));
        }
    }
    cr_expect_str_eq(mp_version_get(), MOONPHYS_VERSION);
}

/* Bodies move, jump, come and go. Contacts and queries must agree with a look at every body. */
#include "worlds.h"

enum { CROWD = 120, ROUNDS = 20, MOST_CONTACTS = 4 * CROWD * CROWD };

/* Pairs nearer than this to just touching may be listed or not. */
#define DOUBT 0.01
#define REACH 6.0

typedef struct Member {
    mp_body body;
    mp_body_def def;
    Figure figure, now;
} Member;

static Member crowd[CROWD];

static void enter(mp_world *world, int index) {
    Member *member = &crowd[index];
    static const mp_body_type types[] = {MP_BODY_STATIC, MP_BODY_KINEMATIC, MP_BODY_DYNAMIC,
                                         MP_BODY_DYNAMIC, MP_BODY_DYNAMIC};
    mp_body_type type = types[random_below(COUNT_OF(types))];
    member->def = body_def(type, random_point(REACH));
    member->def.angle = random_between(0, 6);
    member->def.tag = (uint64_t)index;
    member->def.layers = 1U << random_below(3);
    member->def.collides_with = random_below(4) ? ALL_LAYERS : (uint64_t)random_below(8);
    if (type != MP_BODY_STATIC) {
        member->def.velocity = random_point(3);
        member->def.angular_velocity = random_between(-3, 3);
    }
    member->figure = random_figure(index % 30 ? 0.7 : 3);
    member->body = add_body(world, member->def, member->figure);
}

static mp_world *gather(uint64_t seed) {
    seed_random(seed);
    mp_world *world = new_world(0);
    for (int i = 0; i < CROWD; i++) {
        enter(world, i);
    }
    return world;
}

static void stir(mp_world *world) {
    for (int step = random_below(8); step > 0; step--) {
        MUST(mp_world_step(world, 1.0 / 60));
    }
    for (int change = 0; change < 8; change++) {
        int leaver = random_below(CROWD);
        MUST(mp_body_destroy(world, crowd[leaver].body));
        enter(world, leaver);
        mp_body jumper = crowd[random_below(CROWD)].body;
        mp_vec2 position = random_point(REACH);
        MUST(mp_body_set_pose(world, jumper, position, random_between(0, 6)));
    }
    for (int i = 0; i < CROWD; i++) {
        crowd[i].now = figure_now(world, crowd[i].body, crowd[i].figure);
    }
}

static bool may_collide(const mp_body_def *a, const mp_body_def *b) {
    return (a->type == MP_BODY_DYNAMIC || b->type == MP_BODY_DYNAMIC) &&
           (a->layers & b->collides_with) && (b->layers & a->collides_with);
}

/* Returns how many pairs overlap. */
static int compare_contacts(const mp_world *world) {
    static mp_contact contacts[MOST_CONTACTS];
    size_t count = 0;
    MUST(mp_world_get_contacts(world, contacts, sizeof *contacts, MOST_CONTACTS, &count));
    int points[CROWD][CROWD] = {0};
    for (size_t i = 0; i < count; i++) {
        points[contacts[i].tag_a][contacts[i].tag_b]++;
    }
    int overlapping = 0;
    for (int a = 0; a < CROWD; a++) {
        for (int b = 0; b < a; b++) {
            int listed = points[a][b] + points[b][a];
            double gap = may_collide(&crowd[a].def, &crowd[b].def)
                             ? distance_to_figure(&crowd[a].now, &crowd[b].now)
                             : INFINITY;
            overlapping += gap < -DOUBT;
            if (listed > 2 || (listed ? gap > DOUBT : gap < -DOUBT)) {
                cr_expect_fail("bodies %d and %d, %g apart, have %d points", a, b, gap, listed);
            }
        }
    }
    return overlapping;
}

Test(broad_phase, finds_the_same_contacts_as_all_pairs) {
    for (uint64_t seed = 1; seed <= 3; seed++) {
        mp_world *world = gather(seed);
        for (int round = 0; round < ROUNDS; round++) {
            checking("seed %d, round %d", (int)seed, round);
            stir(world);
            MUST(mp_world_step(world, INSTANT));
            EXPECT_AT_LEAST(compare_contacts(world), 5);
        }
        mp_world_destroy(world);
    }
}

/* Returns how many were found. */
static size_t compare_region(const mp_body *found, size_t count, const Figure *region) {
    size_t wanted = 0;
    for (int i = 0; i < CROWD; i++) {
        int listed = 0;
        for (size_t k = 0; k < count; k++) {
            listed += same_body(found[k], crowd[i].body);
        }
        bool inside = distance_to_figure(&crowd[i].now, region) < 0;
        wanted += inside;
        if (listed != inside) {
            cr_expect_fail("body %d is listed %d times, not %d", i, listed, inside);
        }
    }
    cr_expect_eq(count, wanted);
    return count;
}

Test(broad_phase, box_and_point_queries_find_the_same_bodies_as_brute_force) {
    mp_world *world = gather(4);
    size_t in_boxes = 0;
    size_t at_points = 0;
    for (int round = 0; round < ROUNDS; round++) {
        stir(world);
        for (int query = 0; query < 10; query++) {
            mp_body found[CROWD];
            size_t count = 0;
            double width = random_between(0.1, 5);
            Figure region = box(width, random_between(0.1, 5));
            region = placed(region, random_point(REACH), 0);
            MUST(mp_world_query_box(world, region.points[0], region.points[2], ALL_LAYERS, found,
                                    CROWD, &count));
            in_boxes += compare_region(found, count, &region);
            region.count = 1;
            MUST(mp_world_query_point(world, region.points[0], ALL_LAYERS, found, CROWD, &count));
            at_points += compare_region(found, count, &region);
        }
    }
    cr_expect(in_boxes > 200 && at_points > 20);
    mp_world_destroy(world);
}

Test(broad_phase, rays_meet_the_same_body_as_brute_force) {
    mp_world *world = gather(5);
    int hits = 0;
    for (int ray = 0; ray < 10 * ROUNDS; ray++) {
        checking("ray %d", ray);
        if (ray % 10 == 0) {
            stir(world);
        }
        mp_vec2 from = random_point(REACH);
        mp_vec2 to = random_point(REACH);
        double first = INFINITY;
        const Member *met = NULL;
        for (int i = 0; i < CROWD; i++) {
            double entry = ray_entry(&crowd[i].now, from, to);
            met = entry < first ? &crowd[i] : met;
            first = fmin(first, entry);
        }
        mp_ray_hit hit;
        MUST(mp_world_cast_ray(world, from, to, ALL_LAYERS, &hit, sizeof hit));
        cr_expect(same_body(hit.body, met ? met->body : (mp_body){0}), "ray %d", ray);
        if (met) {
            hits++;
            mp_vec2 outside = {hit.point.x + hit.normal.x, hit.point.y + hit.normal.y};
            EXPECT_NEAR(hit.fraction, first, 1e-9);
            EXPECT_NEAR(distance_to_point(&met->now, outside), 1, 1e-9);
        }
    }
    EXPECT_AT_LEAST(hits, 100);
    mp_world_destroy(world);
}

Test(broad_phase, reports_more_pairs_than_the_limit_and_stays_valid) {
    mp_world_def def = world_def();
    def.max_pairs = 100;
    mp_world *world = NULL;
    MUST(mp_world_create(&def, &world));
    mp_body heap[40];
    for (int i = 0; i < COUNT_OF(heap); i++) {
        heap[i] = add_dynamic(world, circle(1), 0.01 * i, 0);
    }
    EXPECT_STATUS(mp_world_step(world, 1.0 / 60), MP_ERROR_LIMIT);
    for (int i = 2; i < COUNT_OF(heap); i++) {
        MUST(mp_body_destroy(world, heap[i]));
    }
    run_for(world, 6);
    EXPECT_AT_LEAST(
        distance_between(state_of(world, heap[0]).position, state_of(world, heap[1]).position),
        1.9);
    mp_world_destroy(world);
}

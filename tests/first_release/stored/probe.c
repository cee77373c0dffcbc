/* probe.c: what lies under three points, and what holds up a 5 kg crate. */
#include <moonphys/moonphys.h>
#include <stdio.h>
#include <stdlib.h>

enum { FLOOR, CRATE, MOST_CONTACTS = 8 };
static const char *const NAMES[] = {"floor", "crate"};

static void check(mp_status status) {
    if (status != MP_OK) {
        fprintf(stderr, "%s\n", mp_status_describe(status));
        exit(EXIT_FAILURE);
    }
}

static mp_body add_slab(mp_world *world, int tag, double reach, double bottom) {
    const mp_vec2 corners[] = {{-reach, 0}, {reach, 0}, {reach, 1}, {-reach, 1}};
    mp_shape_def shape;
    check(mp_shape_def_init(&shape, sizeof shape));
    shape.kind = MP_SHAPE_POLYGON;
    shape.points = corners;
    shape.point_count = 4;

    mp_body_def def;
    check(mp_body_def_init(&def, sizeof def));
    def.type = tag == FLOOR ? MP_BODY_STATIC : MP_BODY_DYNAMIC;
    def.position.y = bottom;
    def.mass = 5;
    def.tag = tag;
    mp_body body;
    check(mp_body_create(world, &def, &shape, 1, &body));
    return body;
}

int main(void) {
    mp_world_def def;
    check(mp_world_def_init(&def, sizeof def));
    mp_world *world;
    check(mp_world_create(&def, &world));
    add_slab(world, FLOOR, 3, -1);
    mp_body crate = add_slab(world, CRATE, 0.5, 0);
    for (int step = 0; step < 240; step++) {
        check(mp_world_step(world, 1.0 / 240));
    }

    for (int x = 0; x <= 4; x += 2) {
        mp_ray_hit hit;
        check(mp_world_cast_ray(world, (mp_vec2){x, 5}, (mp_vec2){x, -5}, UINT64_MAX, &hit,
                                sizeof hit));
        if (hit.body.index == 0 && hit.body.generation == 0) {
            printf("x = %d: nothing\n", x);
        } else {
            printf("x = %d: the %s, %.2f m down\n", x, NAMES[hit.tag], 10 * hit.fraction);
        }
    }

    mp_contact contacts[MOST_CONTACTS];
    size_t count;
    check(mp_body_get_contacts(world, crate, contacts, sizeof *contacts, MOST_CONTACTS, &count));
    for (size_t i = 0; i < count && i < MOST_CONTACTS; i++) {
        printf("the %s pushes with %.1f N\n", NAMES[contacts[i].tag_a], contacts[i].normal_force);
    }
    mp_world_destroy(world);
    return 0;
}

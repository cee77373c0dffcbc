/* tower.c: a ball is dropped on a tower of three crates. */
#include <moonphys/moonphys.h>
#include <stdio.h>

static mp_status build(mp_world *world, mp_body *ball) {
    mp_builder *builder;
    mp_status status = mp_builder_create(world, &builder);
    if (status != MP_OK) {
        return status;
    }
    mp_builder_add_box(builder, MP_BODY_STATIC, (mp_vec2){0, -0.5}, (mp_vec2){20, 1}, NULL);
    for (int i = 0; i < 3; i++) {
        mp_builder_add_box(builder, MP_BODY_DYNAMIC, (mp_vec2){0, 0.5 + i}, (mp_vec2){1, 1}, NULL);
    }
    mp_builder_add_ball(builder, MP_BODY_DYNAMIC, (mp_vec2){0, 10}, 0.3, ball);
    return mp_builder_finish(builder);
}

static mp_status simulate(mp_world *world) {
    mp_body ball;
    int rate = 0;
    mp_status status = build(world, &ball);
    if (status == MP_OK) {
        status = mp_world_suggest_rate(world, 0, &rate);
    }
    for (int step = 1; status == MP_OK && step <= 3 * rate; step++) {
        status = mp_world_step(world, 1.0 / rate);
        mp_body_state state;
        if (step % rate == 0 && mp_body_get_state(world, ball, &state, sizeof state) == MP_OK) {
            printf("%d s: y = %.1f m, %s\n", step / rate, state.position.y,
                   state.asleep ? "asleep" : "awake");
        }
    }
    return status;
}

int main(void) {
    mp_world_def def;
    mp_world_def_init(&def, sizeof def);
    mp_world *world = NULL;
    mp_status status = mp_world_create(&def, &world);
    if (status == MP_OK) {
        status = simulate(world);
    }
    mp_world_destroy(world);
    if (status != MP_OK) {
        fprintf(stderr, "%s\n", mp_status_describe(status));
    }
    return status != MP_OK;
}

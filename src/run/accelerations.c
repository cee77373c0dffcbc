#include "accelerations.h"

bool accelerations_start(Run *run) {
    const Description *scene = run->scene;
    bool *wanted = run_allocate(run, (size_t)scene->body_count, sizeof *wanted);
    run->watched.items = run_allocate(run, (size_t)scene->body_count, sizeof(int));
    if (!run_is_well(run)) {
        return false;
    }
    for (int i = 0; i < scene->quantity_count; i++) {
        QuantityKind kind = scene->quantities[i].kind;
        if (kind == QUANTITY_BODY_AX || kind == QUANTITY_BODY_AY) {
            wanted[scene->quantities[i].subject] = true;
        }
    }
    for (int i = 0; i < scene->body_count; i++) {
        bool drawn = (scene->bodies[i].looks.arrows & SCENE_ARROW_ACCELERATION) != 0;
        if (wanted[i] || (drawn && run->options.figures)) {
            run->watched.items[run->watched.count++] = i;
        }
    }
    return true;
}

void accelerations_before_step(Run *run) {
    for (int i = 0; i < run->watched.count; i++) {
        int body = run->watched.items[i];
        if (body_is_present(run, body)) {
            run->bodies[body].earlier_velocity = body_state(run, body).velocity;
        }
    }
}

void accelerations_after_step(Run *run, int64_t ticks) {
    for (int i = 0; i < run->watched.count; i++) {
        int body = run->watched.items[i];
        if (body_is_present(run, body)) {
            LiveBody *live = &run->bodies[body];
            Vec2 change = vec_sub(body_state(run, body).velocity, live->earlier_velocity);
            live->acceleration = vec_scale(change, run->cast.rate / (double)ticks);
        }
    }
}

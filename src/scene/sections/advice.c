/* Warnings about a scene that is valid, but is probably not what was meant. */
#include "sections/sections.h"

enum { MANY_ATTRACTING = 1000, MANY_TRAILS = 200, BODIES_IN_A_PILE = 6 };

static Span header_of(const Loader *loader, const SceneBody *body) {
    return section_named(loader, span_of(loader->groups[body->group].name))->header;
}

static bool has_anything_fixed(const Description *scene) {
    for (int i = 0; i < scene->body_count; i++) {
        if (scene->bodies[i].type != MP_BODY_DYNAMIC) {
            return true;
        }
    }
    for (int i = 0; i < scene->joint_count; i++) {
        if (scene->joints[i].body_a == SCENE_NONE || scene->joints[i].type == MP_JOINT_PULLEY) {
            return true;
        }
    }
    return false;
}

static bool starts_at_rest(const SceneBody *body) {
    return body->velocity.x == 0 && body->velocity.y == 0 && body->collides_with &&
           body->gravity_scale > 0;
}

static double reach_of(const Description *scene, const SceneBody *body) {
    double reach = 0;
    for (int i = 0; i < body->shapes.count; i++) {
        const SceneShape *shape = &scene->shapes[body->shapes.first + i];
        for (int point = 0; point < shape->points.count; point++) {
            reach =
                max_of(reach, fabs(scene->points[shape->points.first + point].x) + shape->radius);
        }
    }
    return reach;
}

/* Things thrown, or dropped side by side or in turn, need no floor. A wide body under another is
 * one. */
static void advise_on_floor(Loader *loader) {
    const Description *scene = &loader->description;
    if (vec_length(scene->world.gravity) == 0 || has_anything_fixed(scene)) {
        return;
    }
    const SceneBody *widest = NULL;
    double widest_reach = 0;
    int at_rest = 0;
    for (const SceneBody *body = scene->bodies; body < scene->bodies + scene->body_count; body++) {
        double reach = starts_at_rest(body) ? reach_of(scene, body) : 0;
        at_rest += starts_at_rest(body) && body->appear == 0;
        widest = reach > widest_reach ? body : widest;
        widest_reach = max_of(reach, widest_reach);
    }
    bool is_a_pile = at_rest >= BODIES_IN_A_PILE;
    for (int i = 0; widest && i < scene->body_count; i++) {
        Vec2 offset = vec_sub(scene->bodies[i].position, widest->position);
        is_a_pile |=
            offset.y > 0 && fabs(offset.x) <= widest_reach && scene->bodies[i].collides_with;
    }
    if (widest && is_a_pile) {
        loader_warning(
            loader, header_of(loader, widest),
            "nothing is fixed, so everything will fall for ever; a floor needs type = static");
    }
}

static void advise_on_size(Loader *loader) {
    const Description *scene = &loader->description;
    int attracting = 0;
    int trails = 0;
    for (const SceneBody *body = scene->bodies; body < scene->bodies + scene->body_count; body++) {
        bool attracts =
            scene->world.attraction > 0 && (body->type == MP_BODY_DYNAMIC || body->mass > 0);
        if (attracts && ++attracting == MANY_ATTRACTING + 1) {
            loader_warning(
                loader, header_of(loader, body),
                "over %d bodies attract one another, so the run will be very slow; use fewer",
                MANY_ATTRACTING);
        }
        if (body->looks.trail > 0 && ++trails == MANY_TRAILS + 1) {
            loader_warning(
                loader, header_of(loader, body),
                "over %d bodies have trails, so the replay will be very large; give fewer a trail",
                MANY_TRAILS);
        }
    }
}

void give_advice(Loader *loader) {
    advise_on_floor(loader);
    advise_on_size(loader);
}

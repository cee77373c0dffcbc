/* Loads scene files and writes their descriptions as C tables, for the WebAssembly module.
 *
 *   playground-tables SCENE.ini... > scenes.c
 *
 * Numbers are written in hexadecimal, so they keep their bits. What only a replay uses (texts,
 * plots, expectations and the view) is left out. */
#include "colors.h"
#include <inttypes.h>
#include <scene/load.h>
#include <stdio.h>
#include <stdlib.h>

static void print_double(double value) {
    printf("%a", value);
}

static void print_integer(int64_t value) {
    printf("%" PRId64, value);
}

static void print_bits(uint64_t value) {
    printf("UINT64_C(%#" PRIx64 ")", value);
}

static void print_vector(mp_vec2 value) {
    printf("{%a, %a}", value.x, value.y);
}

static void print_range(SceneRange value) {
    printf("{%d, %d}", value.first, value.count);
}

// clang-format off
#define FIELD(record, name)                                                                        \
    (printf("." #name " = "),                                                                      \
     _Generic((record)->name,                                                                      \
              double: print_double,                                                                \
              uint64_t: print_bits,                                                                \
              mp_vec2: print_vector,                                                               \
              SceneRange: print_range,                                                             \
              default: print_integer)((record)->name),                                             \
     printf(", "))
// clang-format on

#define ARRAY(scene, name, type, count, print_record)                                              \
    if ((scene)->count > 0) {                                                                      \
        FIELD(scene, count);                                                                       \
        printf("." #name " = (const " #type "[]){\n");                                             \
        for (int index = 0; index < (scene)->count; index++) {                                     \
            printf("{");                                                                           \
            print_record(&(scene)->name[index]);                                                   \
            printf("},\n");                                                                        \
        }                                                                                          \
        printf("},\n");                                                                            \
    }

static void print_point(const mp_vec2 *point) {
    FIELD(point, x);
    FIELD(point, y);
}

static void print_group(const SceneGroup *group) {
    FIELD(group, bodies);
    FIELD(group, joints);
    FIELD(group, chain);
}

static void print_shape(const SceneShape *shape) {
    FIELD(shape, kind);
    FIELD(shape, points);
    FIELD(shape, radius);
    FIELD(shape, closed);
    FIELD(shape, density);
    FIELD(shape, friction);
    FIELD(shape, restitution);
    FIELD(shape, rolling_resistance);
    FIELD(shape, surface_speed);
}

static void print_body(const SceneBody *body) {
    FIELD(body, group);
    FIELD(body, shapes);
    FIELD(body, type);
    FIELD(body, position);
    FIELD(body, angle);
    FIELD(body, velocity);
    FIELD(body, angular_velocity);
    FIELD(body, mass);
    FIELD(body, linear_damping);
    FIELD(body, angular_damping);
    FIELD(body, drag);
    FIELD(body, gravity_scale);
    FIELD(body, fixed_rotation);
    FIELD(body, sleep);
    FIELD(body, layers);
    FIELD(body, collides_with);
    FIELD(body, appear);
    FIELD(body, vanish);
    FIELD(body, looks.visible);
    FIELD(body, looks.trail);
}

static void print_joint(const SceneJoint *joint) {
    FIELD(joint, group);
    FIELD(joint, type);
    FIELD(joint, body_a);
    FIELD(joint, body_b);
    FIELD(joint, anchor_a_at);
    FIELD(joint, anchor_b_at);
    FIELD(joint, anchor_a);
    FIELD(joint, anchor_b);
    FIELD(joint, axis);
    FIELD(joint, over_a);
    FIELD(joint, over_b);
    FIELD(joint, length);
    FIELD(joint, ratio);
    FIELD(joint, limited);
    FIELD(joint, lower);
    FIELD(joint, upper);
    FIELD(joint, motor);
    FIELD(joint, motor_speed);
    FIELD(joint, motor_strength);
    FIELD(joint, stiffness);
    FIELD(joint, damping);
    FIELD(joint, friction_torque);
    FIELD(joint, frequency);
    FIELD(joint, damping_ratio);
    FIELD(joint, break_force);
    FIELD(joint, collide);
    FIELD(joint, vanish);
    FIELD(joint, visible);
}

static void print_quantity(const SceneQuantity *quantity) {
    FIELD(quantity, kind);
    FIELD(quantity, subject);
    FIELD(quantity, others);
    FIELD(quantity, course);
    FIELD(quantity, copies);
    FIELD(quantity, root);
    FIELD(quantity, parts);
}

static void print_measure(const SceneMeasure *measure) {
    FIELD(measure, watch.value);
    FIELD(measure, watch.moment);
    FIELD(measure, watch.time);
    FIELD(measure, watch.when);
    FIELD(measure, watch.from);
    FIELD(measure, watch.to);
    FIELD(measure, watch.quantities);
    FIELD(measure, take);
}

static void print_node(const FormulaNode *node) {
    FIELD(node, kind);
    FIELD(node, first);
    FIELD(node, next);
    FIELD(node, name);
    FIELD(node, number);
}

static void print_event(const SceneEvent *event) {
    FIELD(event, time);
    FIELD(event, when);
    FIELD(event, bodies);
    FIELD(event, joints);
    FIELD(event, actions);
    FIELD(event, impulse);
    FIELD(event, force);
    FIELD(event, velocity);
    FIELD(event, gravity);
    FIELD(event, angular_impulse);
    FIELD(event, torque);
    FIELD(event, angular_velocity);
    FIELD(event, motor_speed);
    FIELD(event, until);
    FIELD(event, has_local_point);
    FIELD(event, local_point);
}

static bool print_description(const Description *scene) {
    printf("{");
    FIELD(scene, frames);
    FIELD(scene, fps);
    FIELD(scene, world.gravity);
    FIELD(scene, world.attraction);
    FIELD(scene, world.sleep);
    FIELD(scene, world.rate);
    FIELD(scene, world.substeps);
    FIELD(scene, world.iterations);
    FIELD(scene, view.follow);
    ARRAY(scene, groups, SceneGroup, group_count, print_group)
    ARRAY(scene, bodies, SceneBody, body_count, print_body)
    ARRAY(scene, shapes, SceneShape, shape_count, print_shape)
    ARRAY(scene, points, mp_vec2, point_count, print_point)
    ARRAY(scene, joints, SceneJoint, joint_count, print_joint)
    ARRAY(scene, quantities, SceneQuantity, quantity_count, print_quantity)
    ARRAY(scene, nodes, FormulaNode, node_count, print_node)
    ARRAY(scene, events, SceneEvent, event_count, print_event)
    ARRAY(scene, measures, SceneMeasure, measure_count, print_measure)
    printf(".measure_order = (const int[]){");
    for (int i = 0; i < scene->measure_count; i++) {
        printf("%d, ", scene->measure_order[i]);
    }
    printf("0}},\n");
    return true;
}

static Scene *load_file(const char *path) {
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        return NULL;
    }
    char *bytes = malloc(SCENE_MAX_BYTES + 1);
    Scene *scene = NULL;
    if (bytes != NULL) {
        size_t size = fread(bytes, 1, SCENE_MAX_BYTES + 1, file);
        scene = scene_load(&(SceneInput){.file_name = path, .bytes = bytes, .size = size});
    }
    free(bytes);
    fclose(file);
    return scene;
}

static bool print_table(const char *declaration, bool (*print_row)(const Description *scene),
                        char **paths) {
    bool printed = true;
    printf("%s = {\n", declaration);
    for (; *paths != NULL && printed; paths++) {
        Scene *scene = load_file(*paths);
        if (scene == NULL) {
            perror(*paths);
            return false;
        }
        fputs(scene_errors(scene), stderr);
        printed = scene_description(scene) != NULL && print_row(scene_description(scene));
        scene_free(scene);
    }
    printf("};\n\n");
    return printed;
}

int main(int argc, char **argv) {
    printf("#include \"playground.h\"\n\nconst int gallery_count = %d;\n\n", argc - 1);
    bool printed = print_table("const Description gallery[]", print_description, argv + 1) &&
                   print_table("const uint32_t *const gallery_colors[]", print_colors, argv + 1);
    return printed && fflush(stdout) == 0 && !ferror(stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
}

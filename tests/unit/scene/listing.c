#include "listing.h"

#include <stdio.h>
#include <stdlib.h>

#define LIST(stream, name, ...)                                                                    \
    list_numbers(stream, name, (const double[]){__VA_ARGS__},                                      \
                 sizeof((const double[]){__VA_ARGS__}) / sizeof(double))
#define XY(vector) (vector).x, (vector).y
#define RANGE(range) (range).first, (range).count
#define COLOR(color) (color).given, (color).red, (color).green, (color).blue, (color).alpha

static void list_numbers(FILE *stream, const char *name, const double *numbers, size_t count) {
    fprintf(stream, "%s:", name ? name : "-");
    for (size_t i = 0; i < count; i++) {
        fprintf(stream, " %.17g", numbers[i]);
    }
    fputc('\n', stream);
}

static void list_body(FILE *stream, const Description *scene, const SceneBody *body) {
    LIST(stream, body->name, body->group, body->type, XY(body->position), body->angle,
         XY(body->velocity), body->angular_velocity, body->mass, body->linear_damping,
         body->angular_damping, body->drag, body->gravity_scale, body->fixed_rotation, body->sleep,
         body->layers, body->collides_with, body->appear, body->vanish);
    const SceneLooks *looks = &body->looks;
    LIST(stream, looks->label, COLOR(looks->color), looks->visible, looks->trail, looks->strobe,
         looks->arrows);
    for (int i = 0; i < body->shapes.count; i++) {
        const SceneShape *shape = &scene->shapes[body->shapes.first + i];
        LIST(stream, "shape", shape->kind, shape->radius, shape->closed, shape->density,
             shape->friction, shape->restitution, shape->rolling_resistance, shape->surface_speed,
             COLOR(shape->color));
        for (int point = 0; point < shape->points.count; point++) {
            LIST(stream, "point", XY(scene->points[shape->points.first + point]));
        }
    }
}

static void list_joint(FILE *stream, const SceneJoint *joint) {
    LIST(stream, joint->name, joint->group, joint->type, joint->body_a, joint->body_b,
         joint->anchor_a_at, joint->anchor_b_at, XY(joint->anchor_a), XY(joint->anchor_b),
         XY(joint->axis), XY(joint->over_a), XY(joint->over_b), joint->length, joint->ratio,
         joint->limited, joint->lower, joint->upper, joint->motor, joint->motor_speed,
         joint->motor_strength, joint->stiffness, joint->damping, joint->friction_torque,
         joint->frequency, joint->damping_ratio, joint->break_force, joint->collide, joint->vanish,
         COLOR(joint->color), joint->visible);
}

static void list_script(FILE *stream, const Description *scene) {
    for (int i = 0; i < scene->quantity_count; i++) {
        const SceneQuantity *quantity = &scene->quantities[i];
        LIST(stream, "quantity", quantity->kind, quantity->subject, RANGE(quantity->others));
    }
    for (int i = 0; i < scene->node_count; i++) {
        const FormulaNode *node = &scene->nodes[i];
        LIST(stream, "node", node->kind, node->first, node->next, node->name, node->number);
    }
    for (int i = 0; i < scene->event_count; i++) {
        const SceneEvent *event = &scene->events[i];
        LIST(stream, event->name, event->time, event->when, RANGE(event->bodies),
             RANGE(event->joints), event->actions, XY(event->impulse), XY(event->force),
             XY(event->velocity), XY(event->gravity), event->angular_impulse, event->torque,
             event->angular_velocity, event->motor_speed, event->until, event->has_local_point,
             XY(event->local_point));
    }
    for (int i = 0; i < scene->expectation_count; i++) {
        const SceneExpectation *expected = &scene->expectations[i];
        LIST(stream, expected->name, expected->watch.value, expected->min.number,
             expected->max.number, expected->tolerance, expected->watch.moment,
             expected->watch.time);
    }
}

static void list_figures(FILE *stream, const Description *scene) {
    const SceneView *view = &scene->view;
    LIST(stream, "view", view->pixel_width, view->pixel_height, view->has_center, XY(view->center),
         view->width, view->follow, view->theme, COLOR(view->background), view->grid, view->speed,
         view->loop, view->autoplay, view->controls);
    for (int i = 0; i < scene->text_count; i++) {
        const SceneText *text = &scene->texts[i];
        LIST(stream, text->text, text->has_position, XY(text->position), COLOR(text->color),
             text->appear, text->vanish);
    }
    for (int i = 0; i < scene->plot_count; i++) {
        LIST(stream, scene->plots[i].title, scene->plots[i].x, RANGE(scene->plots[i].y));
    }
}

char *list_description(const Description *scene) {
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    const SceneWorld *world = &scene->world;
    LIST(stream, scene->title, scene->frames, scene->fps);
    LIST(stream, scene->summary, XY(world->gravity), world->attraction, world->sleep, world->rate,
         world->substeps, world->iterations);
    for (int i = 0; i < scene->body_count; i++) {
        list_body(stream, scene, &scene->bodies[i]);
    }
    for (int i = 0; i < scene->joint_count; i++) {
        list_joint(stream, &scene->joints[i]);
    }
    list_script(stream, scene);
    list_figures(stream, scene);
    fclose(stream);
    return text;
}

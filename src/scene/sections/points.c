/* A [point], which rides on a body. */
#include "sections/sections.h"
#include <base/trig.h>

void build_point(Fields *fields) {
    SceneNamedPoint point = {.name = fields_name(fields, false), .body = SCENE_NONE};
    Reading reading;
    Reference carrier;
    if (field_require(fields, KEY_POINT_BODY, "'body', the one that it rides on") &&
        field_begin(fields, KEY_POINT_BODY, &reading)) {
        if (read_reference(&reading, reading.entry->text, REFER_TO_BODIES, &carrier) &&
            require_one_copy(&reading, &carrier)) {
            point.body = carrier.range.first;
        }
        field_end(fields, &reading);
    }
    field_require(fields, KEY_POINT_POSITION, "'position', where it is as the scene is written");
    Vec2 position = field_vector(fields, KEY_POINT_POSITION);
    if (point.body != SCENE_NONE) {
        const SceneBody *body = &fields->loader->bodies[point.body];
        point.local_point =
            vec_unrotate(rotation_from_angle(body->angle), vec_sub(position, body->position));
    }
    point.looks = read_looks(fields, point.name);
    DESCRIBE(fields->loader, named_points, named_point_count, point);
}

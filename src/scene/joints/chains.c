/* A [chain], to its links and hinges. */
#include "joints/sag.h"
#include "sections/sections.h"
#include <base/numeral.h>
#include <base/trig.h>

/* Metres, where the links are long enough for it. */
#define USUAL_THICKNESS 0.1

/* A length within this share of the span is the span, typed with fewer digits. */
#define TAUT 1e-6

typedef struct Path {
    const Vec2 *hinges; /* one more than the links */
    int links;
    double link_length;
} Path;

static void sag(const Fields *fields, Vec2 from, Vec2 to, const Path *path, Vec2 *hinges) {
    Vec2 up = vec_unit_or(vec_negate(fields->loader->description.world.gravity), (Vec2){0, 1});
    Rotation frame = {up.y, -up.x};
    hang_links(vec_unrotate(frame, vec_sub(to, from)), path->links, path->link_length, hinges);
    for (int i = 0; i <= path->links; i++) {
        hinges[i] = vec_add(from, vec_rotate(frame, hinges[i]));
    }
}

static bool read_path(Fields *fields, Path *path) {
    Arena *arena = &fields->loader->arena;
    Vec2 from = field_vector(fields, KEY_FROM);
    Vec2 to = field_vector(fields, KEY_TO);
    double span = vec_length(vec_sub(to, from));
    double length =
        field_given(fields, KEY_CHAIN_LENGTH) ? field_number(fields, KEY_CHAIN_LENGTH) : span;
    bool sags = length > span * (1 + TAUT);
    if (length < span * (1 - TAUT) || (sags && path->links == 1)) {
        return field_fail(fields, KEY_CHAIN_LENGTH, "%s the %s m between 'from' and 'to'",
                          sags ? "one link cannot sag; write more links, or make the length"
                               : "this chain is too short; its length must be at least",
                          numeral_format(arena, span));
    }
    path->link_length = (sags ? length : span) / path->links;
    if (path->link_length < SMALLEST_SIZE) {
        return field_fail(
            fields, KEY_TO,
            "'from' and 'to' are at one point; move them apart, or give the chain a length");
    }
    Vec2 *hinges = ARENA_NEW(arena, Vec2, path->links + 1);
    if (!hinges) {
        return false;
    }
    for (int i = 0; i < path->links; i++) {
        hinges[i] = vec_advance(from, vec_scale(vec_sub(to, from), 1.0 / path->links), i);
    }
    if (sags) {
        sag(fields, from, to, path, hinges);
    }
    hinges[path->links] = to;
    path->hinges = hinges;
    return true;
}

static bool build_link_shape(Fields *fields, const Path *path, SceneBody *link) {
    fields->varied = false;
    SceneShape shape = read_material(fields);
    double thickness = field_given(fields, KEY_THICKNESS)
                           ? field_number(fields, KEY_THICKNESS)
                           : min_of(USUAL_THICKNESS, path->link_length / 2);
    make_box(fields, (Vec2){path->link_length, thickness}, IN_PLACE, &shape);
    link->shapes = (SceneRange){fields->loader->description.shape_count, 1};
    add_shape(fields, &shape);
    return !fields->varied;
}

static void build_links(Fields *fields, const Path *path, SceneBody *links) {
    bool are_shared = false;
    for (fields->copy = 0; fields->copy < path->links && !fields->failed; fields->copy++) {
        SceneBody *link = &links[fields->copy];
        *link = read_body(fields);
        Vec2 start = path->hinges[fields->copy];
        Vec2 end = path->hinges[fields->copy + 1];
        link->position = vec_lerp(start, end, 0.5);
        link->angle = arctangent(end.y - start.y, end.x - start.x);
        if (are_shared) {
            link->shapes = links[0].shapes;
        } else {
            are_shared = build_link_shape(fields, path, link);
        }
        /* A label that is the same for every link names the chain, so is shown once. */
        const Entry *label = fields->entries[KEY_LABEL];
        if (label && label->known && fields->copy != path->links / 2) {
            link->looks.label = NULL;
        }
    }
    fields->copy = 0;
}

static int read_end(Fields *fields, Key key, SceneRange links) {
    Reading reading;
    int body = SCENE_NONE;
    if (chain_end_is_attached(fields, key) && field_begin(fields, key, &reading)) {
        read_one_body(&reading, reading.entry->text, "world", &body);
        field_end(fields, &reading);
    }
    if (body == links.first + (key == KEY_ATTACH_TO ? links.count - 1 : 0)) {
        field_fail(fields, key, "this joins a link to itself; name another body, or world or none");
    }
    return body;
}

/* The world can only be a joint's A, so the last hinge may have to be seen from the other side. */
static void turn_around(SceneJoint *hinge) {
    double lower = hinge->lower;
    hinge->lower = 0 - hinge->upper;
    hinge->upper = 0 - lower;
    hinge->body_b = hinge->body_a;
    hinge->body_a = SCENE_NONE;
}

static void build_hinges(Fields *fields, const Path *path, const SceneGroup *group,
                         const int ends[2]) {
    int first = !chain_end_is_attached(fields, KEY_ATTACH_FROM);
    for (int i = first; i < first + group->joints.count && !fields->failed; i++) {
        fields->copy = i < path->links ? i : path->links - 1;
        SceneJoint *hinge = &fields->loader->joints[group->joints.first + i - first];
        *hinge = read_joint(fields, MP_JOINT_REVOLUTE);
        hinge->name = group->name;
        hinge->anchor_a_at = hinge->anchor_b_at = SCENE_ANCHOR_GIVEN;
        hinge->anchor_a = hinge->anchor_b = path->hinges[i];
        hinge->body_a = i == 0 ? ends[0] : group->bodies.first + i - 1;
        hinge->body_b = i == path->links ? ends[1] : group->bodies.first + i;
        if (hinge->body_b == SCENE_NONE) {
            turn_around(hinge);
        }
    }
}

void build_chain(Fields *fields) {
    field_require(fields, KEY_FROM, "'from' and 'to', the points at its two ends");
    field_require(fields, KEY_TO, "'from' and 'to', the points at its two ends");
    fields_check_all(fields);
    if (!fields->section->counted) {
        return;
    }
    const SceneGroup *group = &fields->loader->groups[fields->section->group];
    int ends[2];
    ends[0] = read_end(fields, KEY_ATTACH_FROM, group->bodies);
    ends[1] = read_end(fields, KEY_ATTACH_TO, group->bodies);
    Path path = {.links = group->bodies.count};
    fields->copy_count = path.links;
    if (!fields->failed && read_path(fields, &path) && path.hinges) {
        build_links(fields, &path, &fields->loader->bodies[group->bodies.first]);
        build_hinges(fields, &path, group, ends);
    }
}

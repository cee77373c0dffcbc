#include "framing.h"

#include <stdlib.h>

/* Among this many moving bodies or more, a few that stray far are not the action. */
#define CROWD 12
#define STRAY_SHARE 0.1

/* How far beyond the rest a stray, and then the scenery, may stretch the view, as a share of what
 * is shown without it. */
#define STRAY_ALLOWANCE 0.6
#define SCENERY_ALLOWANCE 0.55

/* The reach of a kinematic body that is scenery, over the extent of the dynamic ones. */
#define DWARFING 4.0

/* These are sides of the view, in thicknesses of a body: the least, so that one body does not fill
 * it; the most for bodies that only fall; and the least around a followed body. */
#define LEAST_SIDE 5.0
#define LONGEST_FALL 60.0
#define LEAST_FOLLOWING_SIDE 12.0

/* The room around a followed machine, as a share of its size. */
#define FOLLOWING_ROOM 0.75

/* A followed body is a mere marker beside one that is this many times as large. */
#define MARKER_RATIO 3.0

/* In its own sizes. To show what is further off would leave nothing of the marker to see. */
#define FARTHEST_SETTING 150.0

enum { LEFT, BOTTOM, RIGHT, TOP, SIDES };

/* Room to work in, for each body. */
typedef struct Workspace {
    bool *is_scenery, *let_go;
    Box *paths;
    double *edges; /* one for each side */
} Workspace;

/* Bodies that joints hold together, as a union-find forest. The last entry is the world. */
typedef struct Machines {
    int *parents;
    int world;
} Machines;

static int machine_of(const Machines *machines, int body) {
    while (machines->parents[body] != body) {
        machines->parents[body] = machines->parents[machines->parents[body]];
        body = machines->parents[body];
    }
    return body;
}

static void join(Machines *machines, int a, int b) {
    machines->parents[machine_of(machines, a)] = machine_of(machines, b);
}

static Machines find_machines(const Survey *survey, int *parents) {
    int world = survey->cast->body_count;
    Machines machines = {parents, world};
    for (int i = 0; i <= world; i++) {
        bool is_free = i < world && survey->cast->bodies[i].type == MP_BODY_DYNAMIC;
        machines.parents[i] = is_free ? i : world;
    }
    for (int i = 0; i < survey->cast->joint_count; i++) {
        const SceneJoint *joint = &survey->scene->joints[i];
        if (!survey->joints[i].holds) {
            continue;
        }
        if (joint->body_a != SCENE_NONE) {
            join(&machines, joint->body_a, joint->body_b);
        }
        if (!box_is_empty(joint_fixed_points(joint, &survey->cast->joints[i]))) {
            join(&machines, joint->body_b, world);
        }
    }
    return machines;
}

static bool is_shown(const Survey *survey, int body) {
    const SceneLooks *looks = &survey->scene->bodies[body].looks;
    return survey->bodies[body].seen && (looks->visible || looks->trail > 0 || looks->strobe > 0);
}

static bool is_static(const Survey *survey, int body) {
    return survey->cast->bodies[body].type == MP_BODY_STATIC;
}

/* Scenery does not decide the view. It is what is static, and what is kinematic and dwarfs all that
 * the dynamic bodies do, as a moving floor may. */
static void find_scenery(const Survey *survey, bool *is_scenery) {
    Box dynamic = EMPTY_BOX;
    for (int i = 0; i < survey->cast->body_count; i++) {
        const BodySurvey *body = &survey->bodies[i];
        if (is_shown(survey, i) && survey->cast->bodies[i].type == MP_BODY_DYNAMIC) {
            dynamic = box_union(dynamic, body->falling_away ? body->before_fall : body->visited);
        }
    }
    double longest = box_is_empty(dynamic) ? INFINITY : DWARFING * box_longer_side(dynamic);
    for (int i = 0; i < survey->cast->body_count; i++) {
        bool is_kinematic = survey->cast->bodies[i].type == MP_BODY_KINEMATIC;
        is_scenery[i] = is_static(survey, i) || (is_kinematic && survey->bodies[i].reach > longest);
    }
}

static int compare_numbers(const void *a, const void *b) {
    double first = *(const double *)a;
    double second = *(const double *)b;
    return (first > second) - (first < second);
}

/* The box that holds all but a few of `paths` on each side. */
static Box find_core(const Box *paths, int count, double *edges) {
    for (int i = 0; i < count; i++) {
        edges[LEFT * count + i] = paths[i].low.x;
        edges[BOTTOM * count + i] = paths[i].low.y;
        edges[RIGHT * count + i] = -paths[i].high.x;
        edges[TOP * count + i] = -paths[i].high.y;
    }
    double core[SIDES];
    for (int side = 0; side < SIDES; side++) {
        qsort(edges + side * count, count, sizeof *edges, compare_numbers);
        core[side] = edges[side * count + (int)(count * STRAY_SHARE)];
    }
    return (Box){{core[LEFT], core[BOTTOM]}, {-core[RIGHT], -core[TOP]}};
}

static Box at_least(Box box, double side) {
    return box_union(box, box_of_disc(box_center(box), side / 2));
}

/* Where the moving bodies go, up to the moment that each starts to fall for ever. */
static Box find_action(const Survey *survey, const Machines *machines, Workspace space) {
    Box *paths = space.paths;
    int count = 0;
    Box all = EMPTY_BOX;
    Box wanted = EMPTY_BOX;
    for (int i = 0; i < survey->cast->body_count; i++) {
        const BodySurvey *body = &survey->bodies[i];
        if (!is_shown(survey, i) || space.is_scenery[i]) {
            continue;
        }
        space.let_go[i] =
            body->falling_away && machine_of(machines, i) != machine_of(machines, machines->world);
        Box path = space.let_go[i] ? box_union(body->before_fall, body->start) : body->visited;
        paths[count++] = path;
        all = box_union(all, path);
        wanted =
            box_union(wanted, is_singled_out(&survey->scene->bodies[i].looks) ? path : body->start);
    }
    if (count < CROWD) {
        return all;
    }
    Box core = box_union(find_core(paths, count, space.edges), wanted);
    Box limit = box_grown(core, STRAY_ALLOWANCE * box_longer_side(core));
    for (int i = 0; i < count; i++) {
        if (box_holds(limit, paths[i])) {
            core = box_union(core, paths[i]);
        }
    }
    return core;
}

/* Takes in a static body along each axis on which it is not much longer than the action. Of a long
 * floor, only the near face and a little of its depth are shown. */
static Box with_scenery(Box shown, Box limit, Box body) {
    if (!boxes_meet(limit, body)) {
        return shown;
    }
    Box near = box_of_disc(box_nearest_point(body, box_center(shown)), 0);
    if (body.low.x >= limit.low.x && body.high.x <= limit.high.x) {
        near.low.x = body.low.x;
        near.high.x = body.high.x;
    }
    if (body.low.y >= limit.low.y && body.high.y <= limit.high.y) {
        near.low.y = body.low.y;
        near.high.y = body.high.y;
    }
    return box_union(shown, near);
}

static double thinnest_mover(const Survey *survey) {
    double thinnest = INFINITY;
    for (int i = 0; i < survey->cast->body_count; i++) {
        if (is_shown(survey, i) && !is_static(survey, i) && survey->bodies[i].thickness > 0) {
            thinnest = min_of(thinnest, survey->bodies[i].thickness);
        }
    }
    return isfinite(thinnest) ? thinnest : 0;
}

/* With nothing but falling bodies in a scene, the fall is the action, for as long as they can be
 * made out. */
static Box with_falls(const Survey *survey, Box action, const bool *let_go) {
    Box falls = action;
    for (int i = 0; i < survey->cast->body_count; i++) {
        if (is_shown(survey, i) && !let_go[i]) {
            return action;
        }
        falls = box_union(falls, survey->bodies[i].visited);
    }
    bool has_flight = box_longer_side(action) > LEAST_SIDE * thinnest_mover(survey);
    Box limit = box_grown(action, LONGEST_FALL * thinnest_mover(survey));
    return has_flight ? action : box_intersection(falls, limit);
}

static void frame_scene(const Survey *survey, const Machines *machines, Workspace space,
                        Framing *framing) {
    find_scenery(survey, space.is_scenery);
    Box action = find_action(survey, machines, space);
    if (box_is_empty(action)) {
        framing->shown = survey->scenery;
        return;
    }
    action = with_falls(survey, action, space.let_go);
    for (int i = 0; i < survey->cast->joint_count; i++) {
        const SceneJoint *joint = &survey->scene->joints[i];
        if (joint->visible) {
            action = box_union(action, joint_fixed_points(joint, &survey->cast->joints[i]));
        }
    }
    Box roomy = at_least(action, LEAST_SIDE * thinnest_mover(survey));
    Box limit = box_grown(roomy, SCENERY_ALLOWANCE * box_longer_side(roomy));
    Box shown = action;
    for (int i = 0; i < survey->cast->body_count; i++) {
        Box body = survey->bodies[i].visited;
        if (is_shown(survey, i) && space.is_scenery[i] && boxes_meet(limit, body)) {
            shown = with_scenery(shown, limit, body);
            framing->stands_on_ground |= body.low.y < action.low.y;
        }
    }
    framing->stands_on_ground &= survey->scene->world.gravity.y < 0;
    framing->shown = at_least(shown, LEAST_SIDE * thinnest_mover(survey));
    if (framing->stands_on_ground) {
        framing->shown = box_moved(framing->shown, (Vec2){0, shown.low.y - framing->shown.low.y});
    }
}

/* What gives a followed marker its setting, from where it starts: all of the nearest moving body
 * that dwarfs it, or else the nearest point of anything. */
static Box find_setting(const Survey *survey, int followed, double size) {
    Vec2 start = placement_as_written(survey->scene, survey->cast, followed).position;
    Box setting = EMPTY_BOX;
    double least_gap = INFINITY;
    bool is_whole = false;
    for (int i = 0; i < survey->cast->body_count; i++) {
        Box body = box_moved(survey->bodies[i].start, vec_negate(start));
        Vec2 nearest = box_nearest_point(body, (Vec2){0, 0});
        double gap = vec_length(nearest);
        bool dwarfs = survey->cast->bodies[i].type == MP_BODY_DYNAMIC &&
                      box_longer_side(body) > MARKER_RATIO * size && gap < box_longer_side(body);
        if (i != followed && is_shown(survey, i) &&
            (dwarfs == is_whole ? gap < least_gap : dwarfs)) {
            setting = dwarfs ? body : box_of_disc(nearest, 0);
            least_gap = gap;
            is_whole = dwarfs;
        }
    }
    return is_whole ? setting
                    : box_intersection(setting, box_of_disc((Vec2){0, 0}, FARTHEST_SETTING * size));
}

/* Shows the followed body's machine with room around it or, in space, all that orbits it. */
static Box frame_followed(const Survey *survey, const Machines *machines, int followed) {
    bool in_space = survey->scene->world.attraction != 0;
    const BodySurvey *leader = &survey->bodies[followed];
    Box shown = box_of_disc((Vec2){0, 0}, leader->reach);
    for (int i = 0; i < survey->cast->body_count; i++) {
        bool is_joined = machine_of(machines, i) == machine_of(machines, followed);
        if (is_shown(survey, i) && (in_space || (is_joined && !is_static(survey, i)))) {
            shown = box_union(shown, survey->bodies[i].from_followed);
        }
    }
    double least_side = LEAST_FOLLOWING_SIDE * min_of(leader->thickness, thinnest_mover(survey));
    Box setting = find_setting(survey, followed, box_longer_side(shown));
    if (!in_space && !box_is_empty(setting) && !box_holds(at_least(shown, least_side), setting)) {
        shown = box_union(shown, setting);
    }
    shown = box_union(shown, (Box){vec_negate(shown.high), vec_negate(shown.low)});
    shown = box_grown(shown, in_space ? 0 : FOLLOWING_ROOM * box_longer_side(shown));
    return at_least(shown, least_side);
}

Framing framing_choose(Arena *arena, const Survey *survey) {
    Framing framing = {0};
    int count = survey->cast->body_count;
    int *parents = ARENA_NEW(arena, int, count + 1);
    Workspace space = {ARENA_NEW(arena, bool, count), ARENA_NEW(arena, bool, count),
                       ARENA_NEW(arena, Box, count), ARENA_NEW(arena, double, count *SIDES)};
    if (arena->exhausted) {
        return framing;
    }
    Machines machines = find_machines(survey, parents);
    int followed = survey->scene->view.follow;
    if (followed == SCENE_NONE) {
        frame_scene(survey, &machines, space, &framing);
    } else {
        framing.shown = frame_followed(survey, &machines, followed);
    }
    return framing;
}

double framing_scale(Box shown, Vec2 room) {
    Vec2 size = box_size(shown);
    double metres_a_pixel = max_of(size.x / room.x, size.y / room.y);
    return metres_a_pixel > 0 && isfinite(metres_a_pixel) ? 1 / metres_a_pixel : 1;
}

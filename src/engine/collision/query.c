/* Ray casts, and box and point queries. They change nothing that a step reads. */
#include "collision/distance.h"
#include "core/sized.h"
#include "world.h"

/* A proxy's piece, as seen from `origin` in the world's axes. */
static Placed place_proxy(const mp_world *world, uint32_t proxy, Vec2 origin) {
    const Body *body = &world->bodies.items[world->broad_phase.proxies.items[proxy].body];
    return (Placed){body->form, proxy_piece(&world->broad_phase, world->bodies.items, proxy),
                    vec_sub(body->position, origin), body->rotation};
}

/* A box of the tree, made sure to hold what is beneath it. */
static Box world_box(const mp_world *world, const Box *box) {
    return box_grown(*box, world->broad_phase.stray);
}

static double gap_from(const Hull *hull, const Placed *placed) {
    return hull_apart(hull, placed, ROUNDING * vec_length(placed->piece->half_extent)).gap;
}

static const Vec2 ZERO = {0, 0};
static const Hull POINT_AT_ZERO = {.points = &ZERO, .count = 1};

typedef struct Ray {
    const mp_world *world;
    Vec2 from, path;
    double fraction; /* of the nearest hit so far */
    Vec2 normal;
    uint32_t proxy;
} Ray;

static bool ray_enters(const void *context, const Box *box) {
    const Ray *ray = context;
    Box own = box_moved(world_box(ray->world, box), vec_negate(ray->from));
    Box bounds = box_swept((Box){ZERO, ZERO}, vec_scale(ray->path, ray->fraction));
    Vec2 middle = vec_lerp(own.low, own.high, 0.5);
    Vec2 half = vec_sub(own.high, middle);
    double breadth = fabs(ray->path.x) * half.y + fabs(ray->path.y) * half.x;
    return boxes_overlap(&own, &bounds) && fabs(vec_cross(ray->path, middle)) <= breadth;
}

/* Of two hits at one place the earlier piece is kept, whatever the order of the search. */
static void ray_offer(Ray *ray, uint32_t proxy, double fraction, Vec2 normal) {
    bool is_nearer = fraction < ray->fraction || (fraction == ray->fraction && proxy < ray->proxy);
    if (fraction >= 0 && is_nearer) {
        ray->fraction = fraction;
        ray->normal = normal;
        ray->proxy = proxy;
    }
}

static void ray_try_faces(Ray *ray, uint32_t proxy, const Hull *hull) {
    for (int face = 0; face < hull_face_count(hull); face++) {
        Vec2 normal = hull->normals[face];
        Vec2 start = vec_advance(hull->points[face], normal, hull->radius);
        Vec2 end = vec_advance(hull->points[hull_next(hull, face)], normal, hull->radius);
        double nearing = vec_dot(normal, ray->path);
        /* Neighbouring faces judge their shared corner alike, so no ray slips between them. */
        if (nearing < 0 && vec_cross(ray->path, start) >= 0 && vec_cross(ray->path, end) <= 0) {
            ray_offer(ray, proxy, vec_dot(normal, start) / nearing, normal);
        }
    }
}

static void ray_try_round_ends(Ray *ray, uint32_t proxy, const Hull *hull) {
    double length = vec_length(ray->path);
    for (int i = 0; hull->radius > 0 && length > 0 && i < hull->count; i++) {
        Vec2 center = hull->points[i];
        double aside = vec_cross(ray->path, center) / length;
        double half_chord_squared = hull->radius * hull->radius - aside * aside;
        if (half_chord_squared >= 0) {
            double distance = vec_dot(ray->path, center) / length - sqrt(half_chord_squared);
            Vec2 outward = vec_sub(vec_scale(ray->path, distance / length), center);
            ray_offer(ray, proxy, distance / length, vec_unit_or(outward, ZERO));
        }
    }
}

/* The side of an arc that lies `offset` to its left, or both sides of one that has no thickness. */
static void ray_try_arc(Ray *ray, uint32_t proxy, const Arc *core, double offset) {
    Arc arc = arc_between(vec_advance(core->start, vec_left(core->start_tangent), offset),
                          vec_advance(core->end, vec_left(core->end_tangent), offset), core->bulge);
    /* A point p from the arc's start is on its circle where 2 · normal · p = curvature · p · p. */
    Vec2 normal = vec_left(arc.start_tangent);
    double a = arc.curvature * vec_dot(ray->path, ray->path);
    double b = vec_dot(ray->path, vec_advance(normal, arc.start, arc.curvature));
    double c = vec_dot(arc.start, vec_advance(vec_scale(normal, 2), arc.start, arc.curvature));
    double sum = b + copysign(sqrt(b * b - a * c), b);
    const double fractions[] = {c / sum, sum / a};
    double overlap = SMOOTH_JOIN * vec_length(vec_sub(arc.end, arc.start));
    for (int i = 0; i < 2 && core->curvature * offset < 1; i++) {
        Vec2 point = vec_scale(ray->path, fractions[i]);
        if (vec_dot(vec_sub(point, arc.start), arc.start_tangent) >= -overlap &&
            vec_dot(vec_sub(point, arc.end), arc.end_tangent) <= overlap) {
            Vec2 left = vec_left(arc_foot(&arc, point).tangent);
            double nearing = vec_dot(left, ray->path);
            if (nearing * offset <= 0) {
                ray_offer(ray, proxy, fractions[i], nearing < 0 ? left : vec_negate(left));
            }
        }
    }
}

static void ray_try_stretch(Ray *ray, uint32_t proxy, const Placed *placed) {
    for (int i = 0; i + 1 < placed->piece->count; i++) {
        Arc own = stretch_arc(placed->form, placed->piece, i);
        Arc arc =
            arc_between(placed_point(placed, own.start), placed_point(placed, own.end), own.bulge);
        ray_try_arc(ray, proxy, &arc, placed->piece->radius);
        ray_try_arc(ray, proxy, &arc, -placed->piece->radius);
    }
}

static void ray_visit(void *context, uint32_t proxy) {
    Ray *ray = context;
    Placed placed = place_proxy(ray->world, proxy, ray->from);
    if (placed.piece->is_sensor || gap_from(&POINT_AT_ZERO, &placed) < 0) {
        return;
    }
    if (is_stretch(placed.piece)) {
        ray_try_stretch(ray, proxy, &placed);
        return;
    }
    HullStorage storage;
    Hull own = form_hull(placed.form, placed.piece);
    Hull hull = hull_place(&own, placed.offset, placed.turn, &storage);
    ray_try_faces(ray, proxy, &hull);
    ray_try_round_ends(ray, proxy, &hull);
}

mp_status mp_world_cast_ray(mp_world *world, mp_vec2 from, mp_vec2 to, uint64_t layers,
                            mp_ray_hit *hit, size_t size) {
    Vec2 path = vec_sub(to, from);
    if (!world || !NEED_OUTPUT(world, hit, size, SIZE_THROUGH(mp_ray_hit, fraction)) ||
        !NEED_VECTOR(world, from) ||
        !NEED(world, to, vec_is_finite(path), "must be a finite way from `from`")) {
        return MP_ERROR_ARGUMENT;
    }
    Ray ray = {.world = world, .from = from, .path = path, .fraction = 1, .proxy = NONE};
    broad_phase_fit_all(world);
    tree_search(&world->broad_phase.tree, &(TreeSearch){layers, ray_enters, ray_visit, &ray});
    mp_ray_hit own = {.point = to, .fraction = 1};
    if (ray.proxy != NONE) {
        uint32_t body = world->broad_phase.proxies.items[ray.proxy].body;
        own = (mp_ray_hit){body_handle(world, body), world->bodies.items[body].tag,
                           vec_advance(from, path, ray.fraction), ray.normal, ray.fraction};
    }
    sized_write(hit, size, &own, sizeof own);
    return MP_OK;
}

typedef struct Region {
    mp_world *world;
    Box box;
    Hull hull; /* measured from the box's lower corner */
} Region;

static bool region_enters(const void *context, const Box *box) {
    const Region *region = context;
    Box own = world_box(region->world, box);
    return boxes_overlap(&own, &region->box);
}

static void region_visit(void *context, uint32_t proxy) {
    Region *region = context;
    Placed placed = place_proxy(region->world, proxy, region->box.low);
    if (gap_from(&region->hull, &placed) <= 0) {
        bitset_add(&region->world->found, region->world->broad_phase.proxies.items[proxy].body);
    }
}

static mp_status list_region(Region *region, uint64_t layers, Listing *list, size_t *count) {
    mp_world *world = region->world;
    if (!world || !NEED_LISTING(world, bodies, list, sizeof(mp_body), count)) {
        return MP_ERROR_ARGUMENT;
    }
    if (!bitset_reserve(&world->memory, &world->found, world->bodies.capacity)) {
        return MP_ERROR_MEMORY;
    }
    TreeSearch search = {layers, region_enters, region_visit, region};
    broad_phase_fit_all(world);
    tree_search(&world->broad_phase.tree, &search);
    uint32_t index = 0;
    FOR_EACH_MEMBER(index, world->found) {
        mp_body body = body_handle(world, index);
        listing_add(list, &body, sizeof body);
        bitset_remove(&world->found, index);
    }
    *count = list->count;
    return MP_OK;
}

mp_status mp_world_query_box(mp_world *world, mp_vec2 lower, mp_vec2 upper, uint64_t layers,
                             mp_body *bodies, size_t capacity, size_t *count) {
    Vec2 size = vec_sub(upper, lower);
    if (!NEED_VECTOR(world, lower) ||
        !NEED(world, upper, is_finite_and_at_least(size.x, 0) && is_finite_and_at_least(size.y, 0),
              "must be finite, and at least `lower` in x and in y")) {
        return MP_ERROR_ARGUMENT;
    }
    const Vec2 corners[] = {{0, 0}, {size.x, 0}, size, {0, size.y}};
    const Vec2 normals[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    Region region = {world, {lower, upper}, {corners, normals, 4, 0}};
    return list_region(&region, layers, &(Listing){bodies, sizeof *bodies, capacity, 0}, count);
}

mp_status mp_world_query_point(mp_world *world, mp_vec2 point, uint64_t layers, mp_body *bodies,
                               size_t capacity, size_t *count) {
    if (!NEED_VECTOR(world, point)) {
        return MP_ERROR_ARGUMENT;
    }
    Region region = {world, {point, point}, POINT_AT_ZERO};
    return list_region(&region, layers, &(Listing){bodies, sizeof *bodies, capacity, 0}, count);
}

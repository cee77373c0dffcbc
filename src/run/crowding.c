#include "crowding.h"

#include "mix.h"

#include <base/box.h>
#include <base/trig.h>
#include <string.h>

enum {
    FEWEST_IN_A_HEAP = 20, /* a tight pile has a few shapes in a cell */
    MANY_PAIRS = 100000    /* which take about a second and 70 MB */
};

/* A square no wider than the boxes whose centres it holds, so that all of those overlap. Only alike
 * shapes share one, so their pairs are a lower bound on the engine's. */
typedef struct Cell {
    double side, column, row;
    uint64_t layers, collides_with;
} Cell;

typedef struct Heap {
    Cell cell;
    int64_t pairs;
    int first_body, last_body;
    int bodies, shapes, shapes_before_last;
} Heap;

typedef struct Census {
    Heap *heaps;
    int count;
    int *slots; /* a heap's index + 1, by the hash of its cell */
    size_t capacity;
} Census;

size_t run_most_pairs(void) {
    mp_world_def def;
    mp_world_def_init(&def, sizeof def);
    return def.max_pairs;
}

static bool collides_with_its_like(const Run *run, int body) {
    const SceneBody *written = &run->scene->bodies[body];
    return body_is_present(run, body) && written->type == MP_BODY_DYNAMIC &&
           (written->layers & written->collides_with) != 0;
}

static Cell cell_of(const SceneBody *written, const CastShape *shape, Vec2 center, Rotation turn) {
    Box box = EMPTY_BOX;
    for (int i = 0; i < shape->point_count; i++) {
        box = box_union(box, box_of_disc(vec_rotate(turn, shape->points[i]), shape->radius));
    }
    int exponent = 0;
    frexp(min_of(box_size(box).x, box_size(box).y), &exponent);
    double side = ldexp(1, exponent - 1);
    Vec2 middle = vec_add(center, box_center(box));
    /* Adding zero turns -0 into 0. */
    return (Cell){side, floor(middle.x / side) + 0.0, floor(middle.y / side) + 0.0, written->layers,
                  written->collides_with};
}

static bool is_same_cell(const Cell *a, const Cell *b) {
    return a->side == b->side && a->column == b->column && a->row == b->row &&
           a->layers == b->layers && a->collides_with == b->collides_with;
}

static uint64_t hash_of(const Cell *cell) {
    uint64_t words[sizeof *cell / sizeof(uint64_t)];
    memcpy(words, cell, sizeof words);
    uint64_t hash = 0;
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        hash = mix(hash, words[i]);
    }
    return hash;
}

static void add_shape(Census *census, Cell cell, int body) {
    size_t place = (size_t)(hash_of(&cell) % census->capacity);
    while (census->slots[place] > 0 &&
           !is_same_cell(&census->heaps[census->slots[place] - 1].cell, &cell)) {
        place = (place + 1) % census->capacity;
    }
    if (census->slots[place] == 0) {
        census->heaps[census->count] = (Heap){cell, .first_body = body, .last_body = SCENE_NONE};
        census->slots[place] = ++census->count;
    }
    Heap *heap = &census->heaps[census->slots[place] - 1];
    if (heap->last_body != body) { /* the shapes of one body make no pairs */
        heap->last_body = body;
        heap->bodies++;
        heap->shapes_before_last = heap->shapes;
    }
    heap->shapes++;
    heap->pairs += heap->shapes_before_last;
}

static void add_body(const Run *run, Census *census, int body) {
    const CastBody *cast = &run->cast.bodies[body];
    mp_body_state state = body_state(run, body);
    Rotation turn = rotation_from_angle(state.angle);
    for (const CastShape *shape = cast->shapes; shape < cast->shapes + cast->shape_count; shape++) {
        if (!shape_is_line(shape->kind)) {
            add_shape(census, cell_of(&run->scene->bodies[body], shape, state.position, turn),
                      body);
        }
    }
}

static void judge(Run *run, const Census *census) {
    RunWarning found = {RUN_CROWDED, .other = SCENE_NONE, .time = run_time(run),
                        .joint = SCENE_NONE};
    for (const Heap *heap = census->heaps; heap < census->heaps + census->count; heap++) {
        found.pairs += heap->shapes >= FEWEST_IN_A_HEAP ? heap->pairs : 0;
        if (heap->bodies > found.crowd) {
            found.crowd = heap->bodies;
            found.body = heap->first_body;
        }
    }
    if (found.pairs > (int64_t)run_most_pairs()) {
        run_note(run, MP_ERROR_LIMIT, found.body, SCENE_NONE);
    } else if (found.pairs > MANY_PAIRS && run->options.warn != NULL && !run->warned_of_crowd) {
        run->warned_of_crowd = true;
        run->options.warn(run->options.warn_context, &found);
    }
}

void crowding_before_move(Run *run) {
    IndexList newcomers = {run->arrivals.items + run->arrivals_moved,
                           run->arrivals.count - run->arrivals_moved};
    run->arrivals_moved = run->arrivals.count;
    int64_t shapes = 0;
    for (int i = 0; i < newcomers.count; i++) {
        int body = newcomers.items[i];
        shapes += collides_with_its_like(run, body) ? run->cast.bodies[body].shape_count : 0;
    }
    if (shapes * shapes / 2 <= MANY_PAIRS) {
        return;
    }
    Arena scratch = {0};
    Census census = {ARENA_NEW(&scratch, Heap, shapes), 0, ARENA_NEW(&scratch, int, 2 * shapes),
                     2 * (size_t)shapes};
    if (run_note(run, scratch.exhausted ? MP_ERROR_MEMORY : MP_OK, SCENE_NONE, SCENE_NONE)) {
        for (int i = 0; i < newcomers.count; i++) {
            if (collides_with_its_like(run, newcomers.items[i])) {
                add_body(run, &census, newcomers.items[i]);
            }
        }
        judge(run, &census);
    }
    arena_free(&scratch);
}

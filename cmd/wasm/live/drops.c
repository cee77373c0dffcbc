/* Boxes and balls that the visitor drops. They are drawn as a scene of their own, whose unit of
 * length is their size. */
#include "live.h"

#include <base/span.h>

#define BALL_RESTITUTION 0.3

#define SPELLED(number) #number
#define LOOKS_FOR(count)                                                                           \
    "[defaults]\ncolor = #8a94a3\ncollides_with = none\n"                                          \
    "[body box]\nsize = 1, 1\ncount = " SPELLED(                                                   \
        count) "\n"                                                                                \
               "[body ball]\nradius = 0.5\ncount = " SPELLED(count) "\n"                           \
                                                                    "[view]\nbackground = none\n"

static const char LOOKS[] = LOOKS_FOR(MAX_DROPS);

/* Adds a ball or a box, `size` across. Returns whether it could. */
EXPORT(int, hand_drop, (int round, double x, double y, double size, double mass)) {
    double half = size / 2;
    const mp_vec2 corners[] = {{-half, -half}, {half, -half}, {half, half}, {-half, half}};
    mp_shape_def shape;
    mp_shape_def_init(&shape, sizeof shape);
    shape.kind = round ? MP_SHAPE_CIRCLE : MP_SHAPE_POLYGON;
    shape.points = round ? &(mp_vec2){0, 0} : corners;
    shape.point_count = round ? 1 : COUNT_OF(corners);
    shape.radius = round ? half : 0;
    shape.restitution = round ? BALL_RESTITUTION : 0;

    mp_body_def body;
    mp_body_def_init(&body, sizeof body);
    body.position = (mp_vec2){x, y};
    body.mass = mass;
    body.layers = DROP_LAYER;
    mp_body made;
    if (mp_body_create(live.play.world, &body, &shape, 1, &made) != MP_OK) {
        return false;
    }
    Drops *drops = &live.play.drops;
    int slot = drops->count++ % MAX_DROPS;
    mp_body_destroy(live.play.world, drops->bodies[slot]);
    drops->bodies[slot] = made;
    drops->is_round[slot] = round;
    drops->size = size;
    return true;
}

static Frame pose_drops(Vec2 center, bool dims_sleepers) {
    static FrameBody bodies[2 * MAX_DROPS];
    static int present[MAX_DROPS];
    const Drops *drops = &live.play.drops;
    Frame frame = {.bodies = bodies, .present = present};
    for (int i = 0; i < 2 * MAX_DROPS; i++) {
        mp_body_state state = {0};
        mp_body handle = drops->bodies[i % MAX_DROPS];
        bodies[i].present =
            drops->is_round[i % MAX_DROPS] == (i >= MAX_DROPS) &&
            mp_body_get_state(live.play.world, handle, &state, sizeof state) == MP_OK;
        bodies[i].asleep = state.asleep && dims_sleepers;
        bodies[i].position = vec_scale(vec_sub(state.position, center), 1 / drops->size);
        bodies[i].angle = state.angle;
        if (bodies[i].present) {
            present[frame.present_count++] = i;
        }
    }
    return frame;
}

bool drops_draw(SceneView view, bool dims_sleepers) {
    static const Description *looks;
    static Run *casting;
    if (live.play.drops.count == 0) {
        return true;
    }
    if (casting == NULL) {
        Scene *loaded = scene_load(&(SceneInput){"drops", LOOKS, .size = strlen(LOOKS)});
        looks = loaded != NULL ? scene_description(loaded) : NULL;
        casting = looks != NULL ? run_create(looks, &(RunOptions){0}) : NULL;
    }
    if (casting == NULL || run_failure(casting)->status != MP_OK) {
        return false;
    }
    Description scene = *looks;
    scene.view.pixel_width = view.pixel_width;
    scene.view.pixel_height = view.pixel_height;
    scene.view.theme = view.theme;
    scene.view.has_center = true;
    scene.view.width = view.width / live.play.drops.size;
    Frame frame = pose_drops(view.center, dims_sleepers);
    Reel reel = {0};
    Recording *recording = recording_create(&scene, run_cast(casting), reel_store(&reel));
    bool is_drawn = recording != NULL && recording_add_frame(recording, &frame) == RENDER_DONE &&
                    write_picture(recording, 0);
    recording_free(recording);
    arena_free(&reel.arena);
    return is_drawn;
}

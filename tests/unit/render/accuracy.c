/* The promised error of any drawn vertex, against the run's own frames. */
#include "rendering.h"

#include <base/trig.h>
#include <stdlib.h>
#include <string.h>

TestSuite(accuracy, .fini = forget);

#define PLANKS 6
#define TUMBLING_PLANKS                                                                            \
    FLOOR "[body plank]\ncolor = #f00\nsize = 1.6, 0.2\ncount = 6\nrestitution = 0.5\n"            \
          "position = {i - 2.5}, {1 + i * 0.4}\nvelocity = {random(-9, 9)}, {random(0, 6)}\n"      \
          "angular_velocity = {random(-2000, 2000)}\nappear = {i * 0.11}\n"

typedef struct Pose {
    Vec2 position;
    double degrees;
} Pose;

/* In pixels of FIXED_VIEW. */
static double worst_corner(Pose drawn, const FrameBody *body) {
    Vec2 center = {480 + 100 * body->position.x, 400 - 100 * body->position.y};
    const Vec2 corners[] = {{80, 10}, {-80, 10}, {80, -10}, {-80, -10}};
    double worst = 0;
    for (int i = 0; i < 4; i++) {
        Vec2 truth = vec_add(center, vec_rotate(rotation_from_angle(-body->angle), corners[i]));
        Rotation turn = rotation_from_angle(drawn.degrees * PI / 180);
        Vec2 corner = vec_add(drawn.position, vec_rotate(turn, corners[i]));
        worst = max_of(worst, vec_length(vec_sub(corner, truth)));
    }
    return worst;
}

enum { MOST_KEYS = 2000 };

typedef struct Animation {
    double seconds;
    double times[MOST_KEYS], values[2 * MOST_KEYS];
    int count, width;
} Animation;

static void read_animation(Animation *animation, int plank, const char *type, int width) {
    char path[128];
    snprintf(path, sizeof path,
             "(//*[@class='mp-moving']//g[@fill='#ff0000']/path)[%d]/*[@type='%s']", plank + 1,
             type);
    numbers_in(text_at("%s/@dur", path), &animation->seconds, 1);
    animation->count = numbers_in(text_at("%s/@keyTimes", path), animation->times, MOST_KEYS);
    animation->width = width;
    cr_assert_eq(numbers_in(text_at("%s/@values", path), animation->values, 2 * MOST_KEYS),
                 animation->count * width);
    cr_assert(animation->times[0] == 0 && animation->times[animation->count - 1] == 1);
    for (int key = 1; key < animation->count; key++) {
        cr_assert_gt(animation->times[key], animation->times[key - 1]);
    }
}

static double animated_value(const Animation *animation, double time, int channel) {
    double share = time / animation->seconds;
    int key = 1;
    while (key + 1 < animation->count && animation->times[key] < share) {
        key++;
    }
    double from = animation->values[(key - 1) * animation->width + channel];
    double to = animation->values[key * animation->width + channel];
    double span = animation->times[key] - animation->times[key - 1];
    return from + (to - from) * (share - animation->times[key - 1]) / span;
}

static double worst_in_animation(int frames) {
    static Animation shifts[PLANKS];
    static Animation turns[PLANKS];
    for (int plank = 0; plank < PLANKS; plank++) {
        read_animation(&shifts[plank], plank, "translate", 2);
        read_animation(&turns[plank], plank, "rotate", 1);
    }
    Run *run = rerun();
    double worst = 0;
    for (int index = 0; index <= frames; index++) {
        const Frame *frame = run_frame(run, index);
        for (int plank = 0; plank < PLANKS; plank++) {
            Pose drawn = {{animated_value(&shifts[plank], frame->time, 0),
                           animated_value(&shifts[plank], frame->time, 1)},
                          animated_value(&turns[plank], frame->time, 0)};
            const FrameBody *body = &frame->bodies[1 + plank];
            worst = max_of(worst, body->present ? worst_corner(drawn, body) : 0);
        }
    }
    return worst;
}

Test(accuracy, an_animated_svg_is_within_a_quarter_pixel) {
    for (int seed = 0; seed < 6; seed++) {
        char scene[1024];
        int frames = 101 + 67 * seed;
        snprintf(scene, sizeof scene, "[scene]\nseed = %d\nframes = %d\n%s%sloop = %d\n", seed,
                 frames, TUMBLING_PLANKS, FIXED_VIEW, seed % 2);
        render(scene, RENDER_SVG);
        double worst = worst_in_animation(frames);
        cr_assert(worst > 0 && worst <= 0.25, "seed %d: off by %g px", seed, worst);
    }
}

/* Stills come from the same tracks as the page, whose own bound the browser's tests measure. */
Test(accuracy, a_still_is_within_a_tenth_of_a_pixel) {
    for (int index = 40; index <= 120; index += 5) {
        render_still("[scene]\nduration = 2\n" TUMBLING_PLANKS FIXED_VIEW, index / 60.0);
        const Frame *frame = run_frame(rerun(), index);
        for (int plank = 0; plank < PLANKS; plank++) {
            double numbers[3];
            numbers_in(text_at("(//g[@fill='#ff0000']/path)[%d]/@transform", plank + 1), numbers,
                       3);
            Pose drawn = {{numbers[0], numbers[1]}, numbers[2]};
            cr_assert_leq(worst_corner(drawn, &frame->bodies[1 + plank]), 0.1);
        }
    }
}

Test(accuracy, a_still_between_frames_is_between_their_poses) {
    render_still("[scene]\nfps = 2\n[world]\ngravity = 0, 0\n" FIXED_VIEW
                 "[body puck]\ncolor = #f00\nradius = 0.2\nvelocity = 1, 0\n",
                 1.3);
    cr_assert_float_eq(translation_of("//g[@fill='#ff0000']/path").x, 610, 0.05);
}

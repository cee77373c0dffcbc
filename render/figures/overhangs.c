#include "overhangs.h"

#include "annotations/arrow_styles.h"
#include "annotations/marks.h"
#include "joints/pulley.h"

/* Around an arrow's tip, for its symbol. The view's margin gives the rest. */
#define SYMBOL_ROOM 8.0

enum { SIDES = 4 };
static const Vec2 OUTWARD[SIDES] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

/* The arrow that reaches furthest toward each side. */
typedef struct Outermost {
    Box shown;
    double scale, usual_length;
    double reach[SIDES];
    Overhang tips[SIDES];
} Outermost;

static void consider_arrow(void *context, Reading reading) {
    Outermost *outermost = context;
    Box tail = box_of_disc(reading.point, 0);
    double share = min_of(outermost->usual_length / vec_length(reading.vector), 1);
    Vec2 vector = vec_scale((Vec2){reading.vector.x, -reading.vector.y}, share);
    Vec2 tip = vec_advance(reading.point, vector, 1 / outermost->scale);
    bool is_in_view = boxes_meet(tail, box_grown(outermost->shown, SYMBOL_ROOM / outermost->scale));
    for (int side = 0; is_in_view && side < SIDES; side++) {
        if (vec_dot(tip, OUTWARD[side]) > outermost->reach[side]) {
            outermost->reach[side] = vec_dot(tip, OUTWARD[side]);
            outermost->tips[side] = (Overhang){tail, box_of_disc(vector, SYMBOL_ROOM)};
        }
    }
}

static void add(Overhangs *overhangs, Arena *arena, Overhang overhang) {
    if (!box_is_empty(overhang.base)) {
        ARENA_APPEND(arena, overhangs->items, overhangs->count, overhang);
    }
}

static void add_arrows(Overhangs *overhangs, const Figure *figure, Box shown, double scale) {
    ArrowStyle styles[ARROW_KIND_COUNT];
    arrow_styles_choose(figure, styles);
    Outermost outermost = {shown, scale, .usual_length = usual_arrow_length(figure)};
    for (int side = 0; side < SIDES; side++) {
        outermost.reach[side] = -INFINITY;
        outermost.tips[side].base = EMPTY_BOX;
    }
    Recording *recording = figure->run->recording;
    recording_rewind(recording);
    for (const Frame *frame; (frame = recording_next(recording));) {
        arrows_read(figure, styles, frame, consider_arrow, &outermost);
    }
    for (int side = 0; side < SIDES; side++) {
        add(overhangs, figure->arena, outermost.tips[side]);
    }
}

static void add_lettering(Overhangs *overhangs, const Figure *figure, Box shown) {
    const Description *scene = figure->scene;
    for (int i = 0; i < scene->body_count; i++) {
        const SceneBody *body = &scene->bodies[i];
        if (body->looks.label && body->type != MP_BODY_STATIC) {
            Vec2 size = words_size(body->looks.label, LABEL_SIZE, label_width_limit(figure));
            Box path = box_intersection(figure->survey->bodies[i].visited, shown);
            add(overhangs, figure->arena,
                (Overhang){path, {{-size.x / 2, 0}, {size.x / 2, size.y}}});
        }
    }
    for (int i = 0; i < scene->text_count; i++) {
        const SceneText *text = &scene->texts[i];
        if (text->has_position) {
            Vec2 size = words_size(text->text, TEXT_SIZE, label_width_limit(figure));
            Box pixels = box_around((Vec2){0, 0}, vec_scale(size, 0.5));
            add(overhangs, figure->arena, (Overhang){box_of_disc(text->position, 0), pixels});
        }
    }
}

static void add_pulleys(Overhangs *overhangs, const Figure *figure, double scale) {
    for (int i = 0; i < figure->scene->joint_count; i++) {
        const SceneJoint *joint = &figure->scene->joints[i];
        if (joint->type == MP_JOINT_PULLEY && joint->visible) {
            Box wheel = pulley_shared_wheel(joint, scale);
            add(overhangs, figure->arena, (Overhang){.base = wheel});
        }
    }
}

static void add_marks(Overhangs *overhangs, const Figure *figure, Box shown) {
    for (int i = 0; i < figure->scene->marks.count; i++) {
        SceneMarkKind kind = figure->scene->marks.items[i].kind;
        for (int place = 0; kind != SCENE_MARK_LINE && place < SCENE_MARK_PLACES; place++) {
            Box path = figure->survey->bodies[seen_place(figure->scene, i, place)].visited;
            double room =
                kind == SCENE_MARK_ANGLE && place == SCENE_CENTER ? ARC_RADIUS : LABEL_SIZE;
            add(overhangs, figure->arena,
                (Overhang){box_intersection(path, shown), box_of_disc((Vec2){0, 0}, room)});
        }
    }
}

void overhangs_add(Overhangs *overhangs, const Figure *figure, Box shown, double scale) {
    if (figure->scene->view.follow == SCENE_NONE) {
        add_lettering(overhangs, figure, shown);
        add_pulleys(overhangs, figure, scale);
        add_marks(overhangs, figure, shown);
        if (figure->survey->has_arrows) {
            add_arrows(overhangs, figure, shown, scale);
        }
    }
}

Box overhangs_around(const Overhangs *overhangs, Box shown, double scale) {
    for (int i = 0; i < overhangs->count; i++) {
        const Overhang *overhang = &overhangs->items[i];
        Box room = {vec_advance(overhang->base.low, overhang->pixels.low, 1 / scale),
                    vec_advance(overhang->base.high, overhang->pixels.high, 1 / scale)};
        shown = box_union(shown, room);
    }
    return shown;
}

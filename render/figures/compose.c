#include "compose.h"

#include "arrows.h"
#include "bodies/bodies.h"
#include "compact.h"
#include "joints/joints.h"
#include "legend.h"
#include "speeds.h"
#include "strobes.h"
#include "trails.h"
#include "view.h"

/* Pixels, for each of a body's x, y and turn. A vertex is then off by at most 1 + √2 times this,
 * which leaves a little of the promised 0.1 and 0.25 for rounding outlines and key times. */
#define FINE_TOLERANCE 0.04
#define SMIL_TOLERANCE 0.09

/* Lettering and lines are sized for a picture like this, and grow with a larger one. */
#define USUAL_WIDTH 960.0
#define USUAL_HEIGHT 540.0
#define ZOOM_STEP 0.125

/* Plots need their room, so in a small picture they shrink until their ticks are 11 pixels. */
#define LEAST_WIDTH_FOR_PLOTS 640.0
#define LEAST_ZOOM 0.8

typedef struct Parts {
    Vec2 size; /* of the picture, before it is zoomed */
    Scaffold scaffold;
    Camera camera;
    Bodies bodies;
    Joints joints;
    Strobes strobes;
    Trails trails;
    Arrows arrows;
    Edition full;
    Compact compact;
} Parts;

static double zoom_of(const Description *scene) {
    const SceneView *view = &scene->view;
    if (scene->plot_count > 0 && view->pixel_width < LEAST_WIDTH_FOR_PLOTS &&
        view->pixel_height < USUAL_HEIGHT * LEAST_ZOOM) {
        return LEAST_ZOOM;
    }
    double zoom = min_of(view->pixel_width / USUAL_WIDTH, view->pixel_height / USUAL_HEIGHT);
    return max_of(floor(zoom / ZOOM_STEP) * ZOOM_STEP, 1);
}

static Node *add_rectangle(Node *parent, const char *tag, Vec2 size) {
    Node *node = node_add(parent, tag);
    NODE_SET(node, "width", "$", size.x);
    NODE_SET(node, "height", "$", size.y);
    return node;
}

static void start_root(Figure *figure, Vec2 size, double zoom) {
    Node *root = figure->drawing->root;
    figure->drawing->zoom = zoom;
    if (zoom != 1) {
        NODE_SET(root, "transform", "scale($)", zoom);
    }
    node_fill(root, NO_PAINT);
    node_set(root, "stroke-linejoin", "round");
    node_set(root, "font-family", FONT_FAMILY);
    Paint background = paint_given_or(figure->scene->view.background, figure->palette.paper);
    if (background.usual.alpha > 0) {
        node_fill(add_rectangle(root, "rect", size), background);
    }
}

/* Clips without the id that a clipPath would need. An inner svg does that in every renderer, but
 * would give SMIL a second clock. */
static Node *add_stage_panel(const Figure *figure, Node *parent) {
    Vec2 size = box_size(figure->stage);
    if (figure->medium != MEDIUM_SMIL) {
        return add_rectangle(parent, "svg", size);
    }
    Node *panel = node_add(parent, "g");
    if (figure->scene->plot_count > 0) {
        NODE_SET(panel, "style", "clip-path:polygon(0 0,$px 0,$px $px,0 $px) view-box", size.x,
                 size.x, size.y, size.y);
    }
    return panel;
}

/* Returns the stage's group. */
static Node *start_stage(Figure *figure, Scaffold *scaffold) {
    scaffold->stage_panel = node_add(figure->drawing->root, "g");
    scaffold->overlay = add_stage_panel(figure, scaffold->stage_panel);
    Node *stage = node_add(scaffold->overlay, "g");
    node_set(stage, "class", "mp-stage");
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        scaffold->layers[layer] = node_add(stage, "g");
        figure->layers[layer] = node_add(scaffold->layers[layer], "g");
    }
    figure->overlay = node_add(scaffold->overlay, "g");
    scaffold->plots = node_add(figure->drawing->root, "g");
    return stage;
}

/* Lays out the picture and fits the view, around the legend and the captions. */
static void set_stage(Figure *figure, Spool *spool, Parts *parts) {
    const SceneView *view = &figure->scene->view;
    double zoom = zoom_of(figure->scene);
    parts->size = (Vec2){view->pixel_width / zoom, view->pixel_height / zoom};
    figure->tolerance = (figure->medium == MEDIUM_SMIL ? SMIL_TOLERANCE : FINE_TOLERANCE) / zoom;
    Framing framing = framing_choose(figure->arena, figure->survey);
    view_lay_out(figure, &framing, parts->size);
    start_root(figure, parts->size, zoom);
    parts->camera = camera_create(figure, start_stage(figure, &parts->scaffold));
    double width = figure->stage.high.x;
    Box legend = legend_of_arrows(figure, figure->overlay, width);
    Texts *texts = &parts->full.texts;
    *texts = texts_create(figure, figure->overlay, width, max_of(legend.high.y, 0));
    texts_reserve(texts, legend);
    view_fit(figure, &framing, spool, texts_headroom(texts));
}

static void create_parts(Figure *figure, Parts *parts) {
    bodies_choose_coats(figure);
    parts->bodies = bodies_create(figure);
    parts->joints = joints_create(figure);
    parts->strobes = strobes_create(figure);
    parts->trails = trails_create(figure);
    parts->arrows = arrows_create(figure, &parts->full.placer);
    speeds_start(figure);
    edition_start(&parts->full, parts->scaffold.plots);
    compact_start(&parts->compact, &parts->full, &parts->scaffold, parts->size);
}

static void add_frame(Parts *parts, const Frame *frame) {
    camera_add_frame(&parts->camera, frame);
    bodies_add_frame(&parts->bodies, frame);
    strobes_add_frame(&parts->strobes, frame);
    speeds_add_frame(parts->full.figure, frame);

    /* What lettering must keep clear of comes before the lettering. */
    Placer *placer = &parts->full.placer;
    placer_start_frame(placer, frame);
    arrows_add_frame(&parts->arrows, frame);
    joints_add_frame(&parts->joints, frame, placer);
    trails_add_frame(&parts->trails, frame, placer);
    edition_add_frame(&parts->full, frame);
    compact_add_frame(&parts->compact, frame);
}

static void draw(Figure *figure, Spool *spool) {
    Parts parts = {.full.figure = figure};
    set_stage(figure, spool, &parts);
    create_parts(figure, &parts);
    for (const Frame *frame = spool_first(spool); frame; frame = spool_next(spool)) {
        add_frame(&parts, frame);
    }
    if (!figure->arena->exhausted) {
        bodies_finish(&parts.bodies);
        speeds_finish(figure);
        trails_finish(&parts.trails);
        edition_finish(&parts.full);
        edition_finish(&parts.compact.edition);
    }
    if (!figure->arena->exhausted) {
        node_finish(figure->drawing->root, figure->drawing->last_frame);
    }
}

Drawing *compose_drawing(Arena *arena, const Survey *survey, Spool *spool, Medium medium) {
    const Description *scene = survey->scene;
    Figure figure = {
        .arena = arena,
        .scene = scene,
        .cast = survey->cast,
        .survey = survey,
        .medium = medium,
        .label_size = LABEL_SIZE,
        .text_size = TEXT_SIZE,
        .palette = palette_choose(&scene->view),
        .coats = ARENA_NEW(arena, Coat, scene->body_count),
        .drawing = ARENA_NEW(arena, Drawing, 1),
    };
    Drawing blank = {
        .scene = scene,
        .theme = figure.palette.theme,
        .paper = figure.palette.paper.usual,
        .last_frame = survey->frame_count - 1,
        .scratch = ARENA_NEW(arena, Text, 1),
        .root = node_create(arena, "g"),
        .actors = ARENA_NEW(arena, Actor, scene->body_count),
    };
    if (!arena->exhausted) {
        blank.scratch->arena = arena;
        *figure.drawing = blank;
        draw(&figure, spool);
    }
    return figure.drawing;
}

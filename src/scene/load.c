#include <scene/load.h>

#include "sections/sections.h"
#include "syntax/syntax.h"
#include <base/numeral.h>
#include <stdlib.h>

#define MEBIBYTE ((size_t)1024 * 1024)

struct Scene {
    Loader loader;
    bool is_loaded;
    const char *errors, *warnings;
};

/* Each pass goes through the file in order, and needs those before it. */
typedef enum Pass { SCENE_PASS, FRAME_PASS, BODY_PASS, JOINT_PASS, MEASURE_PASS, LAST_PASS } Pass;

static const struct {
    Pass pass;
    void (*build)(Fields *fields);
} BUILDERS[KIND_UNKNOWN + 1] = {
#define SECTION(kind, name, pass, builder) {pass, builder},
#include "keys.h"
};

static void run_pass(Loader *loader, Pass pass) {
    for (Section *section = loader->sections; section && !loader_has_stopped(loader);
         section = section->next) {
        if (BUILDERS[section->kind].build && BUILDERS[section->kind].pass == pass) {
            Fields fields;
            fields_open(&fields, loader, section);
            BUILDERS[section->kind].build(&fields);
        }
    }
}

static void publish(Loader *loader) {
    loader->description.nodes = loader->formulas.nodes;
    loader->description.node_count = loader->formulas.count;
}

static bool read_document(Loader *loader, const SceneInput *input) {
    if (input->size > SCENE_MAX_BYTES) {
        return loader_error(loader, WHOLE_FILE,
                            "this file is too large: the limit is %zu MiB; 'count' makes many "
                            "bodies from one section",
                            SCENE_MAX_BYTES / MEBIBYTE);
    }
    Origin *file = decode_file(loader, input->size ? input->bytes : "", input->size);
    if (!file) {
        return false;
    }
    if (span_is_empty(span_trim(span_of(file->clean)))) {
        return loader_error(
            loader, WHOLE_FILE,
            "this file is empty; a scene needs a body, such as [body ball] with radius = 1");
    }
    read_ini(loader, file);
    document_complete(loader);
    apply_flags(loader, input);
    return !loader_has_stopped(loader);
}

static void build_description(Loader *loader, const SceneInput *input) {
    run_pass(loader, SCENE_PASS);
    params_check(loader);
    collect_layers(loader);
    plan_groups(loader);
    run_pass(loader, FRAME_PASS);
    run_pass(loader, BODY_PASS);
    run_pass(loader, JOINT_PASS);
    run_pass(loader, MEASURE_PASS);
    order_measures(loader);
    run_pass(loader, LAST_PASS);
    build_study(loader, input);
    publish(loader);
    if (loader->errors.count > 0 || loader_has_stopped(loader)) {
        return;
    }
    if (loader->description.body_count == 0) {
        loader_error(loader, WHOLE_FILE,
                     "this scene has no bodies; add one, such as [body ball] with radius = 1");
    }
    check_idle_motors(loader);
    give_advice(loader);
}

static bool render_messages(Scene *scene) {
    Loader *loader = &scene->loader;
    const char *file_name = loader->description.file_name;
    scene->errors = messages_render(&loader->arena, &loader->errors, file_name, "error");
    scene->warnings = messages_render(&loader->arena, &loader->warnings, file_name, "warning");
    if (loader->arena.exhausted) {
        scene->errors = "error: out of memory\n";
    }
    return *scene->errors == '\0';
}

Scene *scene_load(const SceneInput *input) {
    Scene *scene = calloc(1, sizeof *scene);
    if (!scene) {
        return NULL;
    }
    Loader *loader = &scene->loader;
    loader->description.file_name = arena_format(&loader->arena, "%s", input->file_name);
    if (read_document(loader, input)) {
        build_description(loader, input);
    }
    scene->is_loaded = render_messages(scene);
    if (loader->arena.exhausted) {
        scene_free(scene);
        return NULL;
    }
    return scene;
}

void scene_free(Scene *scene) {
    if (scene) {
        arena_free(&scene->loader.arena);
        free(scene);
    }
}

const Description *scene_description(const Scene *scene) {
    return scene->is_loaded ? &scene->loader.description : NULL;
}

const char *scene_errors(const Scene *scene) {
    return scene->errors;
}

bool scene_is_out_of_memory(const Scene *scene) {
    return scene->loader.arena.exhausted;
}

const char *scene_warnings(const Scene *scene) {
    return scene->warnings;
}

/* Reads a flag's value as if it were that of `key`: a list of quantities, or else a number. */
static bool read_flag(Scene *scene, Key key, const char *flag, const char *text,
                      SceneRange *quantities, double *number) {
    Loader *loader = &scene->loader;
    loader->errors = (Messages){0};
    Fields fields = {.loader = loader, .section = section_of_kind(loader, KIND_SCENE)};
    fields.entries[key] = flag_entry(loader, key, flag, text);
    Reading reading;
    if (number) {
        *number = field_number(&fields, key);
    } else if (field_begin(&fields, key, &reading)) {
        read_quantities(&reading, quantities);
    }
    publish(loader);
    return render_messages(scene);
}

bool scene_read_quantities(Scene *scene, const char *flag, const char *text, SceneRange *added) {
    return read_flag(scene, KEY_Y, flag, text, added, NULL);
}

bool scene_read_time(Scene *scene, const char *flag, const char *text, double *seconds) {
    return read_flag(scene, KEY_TIME, flag, text, NULL, seconds);
}

bool scene_read_number(const char *text, double *number) {
    Span rest = span_of(text);
    bool negative = take_minus(&rest);
    if (!negative) {
        span_take(&rest, "+");
    }
    Span numeral = take_numeral(&rest);
    double size = numeral_value(numeral, 0);
    *number = negative ? -size : size;
    return !span_is_empty(numeral) && span_is_empty(rest) && isfinite(size);
}

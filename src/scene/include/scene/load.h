/* Turns the bytes of a scene file into a description, or into messages that say why not. */
#ifndef MOONPHYS_SCENE_LOAD_H
#define MOONPHYS_SCENE_LOAD_H

#include <scene/description.h>

/* A reader may stop one byte past this: that is enough for the loader to refuse the file. */
#define SCENE_MAX_BYTES ((size_t)32 * 1024 * 1024)
#define SCENE_MAX_FRAMES 10000000
#define SCENE_MAX_FPS 10000

/* A param, or a key such as ball.mass, with the value that one run of a study gives it. */
typedef struct ScenePin {
    const char *name;
    double value;
} ScenePin;

typedef struct SceneInput {
    const char *file_name; /* for messages */
    const void *bytes;
    size_t size;
    const char *const *settings; /* each NAME.KEY=VALUE, as given to --set; later ones win */
    size_t setting_count;
    const char *duration, *frames, *fps; /* those flags as typed, or NULL; they win over all */
    const char *const *sweeps;           /* each NAME=V,V..., as given to --sweep */
    size_t sweep_count;
    const ScenePin *pins; /* with any, the description is that of one run */
    int pin_count;
} SceneInput;

/* Owns a description and all that it points to. It keeps no pointer into the input. */
typedef struct Scene Scene;

/* NULL only when memory ran out. */
Scene *scene_load(const SceneInput *input);

/* NULL is allowed. */
void scene_free(Scene *scene);

/* NULL when the scene has errors. */
const Description *scene_description(const Scene *scene);

/* Whole lines, ready for standard error; "" when there are none. */
const char *scene_errors(const Scene *scene);
const char *scene_warnings(const Scene *scene);

/* Each of these reads a flag's value against a scene that loaded, so `{arithmetic}` and units work
 * as in the file. On failure it returns false, and scene_errors says why, naming `flag`. */

/* Adds a list such as "time,ball.y" in a row to the description's quantities, which may move. */
bool scene_read_quantities(Scene *scene, const char *flag, const char *text, SceneRange *added);

/* Seconds, not negative: "1.5", "200 ms". */
bool scene_read_time(Scene *scene, const char *flag, const char *text, double *seconds);

/* Whether that is why one of those failed. */
bool scene_is_out_of_memory(const Scene *scene);

/* One finite decimal number and nothing else, correctly rounded, in any locale. */
bool scene_read_number(const char *text, double *number);

#endif

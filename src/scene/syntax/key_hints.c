/* Says what to write instead of a key that its section does not have. */
#include "syntax/syntax.h"
#include <base/suggest.h>

/* Words from other programs and from everyday speech, which no count of edits would find. */
typedef struct Synonym {
    const char *typed;
    Key meant;
} Synonym;

static const Synonym SYNONYMS[] = {{"x", KEY_POSITION},
                                   {"y", KEY_POSITION},
                                   {"pos", KEY_POSITION},
                                   {"center", KEY_POSITION},
                                   {"centre", KEY_POSITION},
                                   {"width", KEY_SIZE},
                                   {"height", KEY_SIZE},
                                   {"height", KEY_PIXELS},
                                   {"width", KEY_THICKNESS},
                                   {"diameter", KEY_RADIUS},
                                   {"r", KEY_RADIUS},
                                   {"rotation", KEY_ANGLE},
                                   {"speed", KEY_VELOCITY},
                                   {"speed", KEY_MOTOR_SPEED},
                                   {"vx", KEY_VELOCITY},
                                   {"vy", KEY_VELOCITY},
                                   {"spin", KEY_ANGULAR_VELOCITY},
                                   {"omega", KEY_ANGULAR_VELOCITY},
                                   {"weight", KEY_MASS},
                                   {"bounce", KEY_RESTITUTION},
                                   {"bounciness", KEY_RESTITUTION},
                                   {"elasticity", KEY_RESTITUTION},
                                   {"mu", KEY_FRICTION},
                                   {"mu_k", KEY_FRICTION},
                                   {"kinetic_friction", KEY_FRICTION},
                                   {"mu_s", KEY_STATIC_FRICTION},
                                   {"moment_of_inertia", KEY_INERTIA},
                                   {"body", KEY_FORCE_TARGET},
                                   {"bodies", KEY_FORCE_TARGET},
                                   {"on", KEY_FORCE_TARGET},
                                   {"from", KEY_APPEAR},
                                   {"until", KEY_VANISH},
                                   {"friction", KEY_FRICTION_TORQUE},
                                   {"damping", KEY_LINEAR_DAMPING},
                                   {"air_resistance", KEY_DRAG},
                                   {"static", KEY_BODY_TYPE},
                                   {"fixed", KEY_BODY_TYPE},
                                   {"fill", KEY_COLOR},
                                   {"name", KEY_LABEL},
                                   {"name", KEY_TITLE},
                                   {"k", KEY_STIFFNESS},
                                   {"spring_constant", KEY_STIFFNESS},
                                   {"rest_length", KEY_JOINT_LENGTH},
                                   {"pivot", KEY_ANCHOR},
                                   {"position", KEY_ANCHOR},
                                   {"body", KEY_BODIES},
                                   {"body_a", KEY_BODIES},
                                   {"body_b", KEY_BODIES},
                                   {"body", KEY_TARGET},
                                   {"bodies", KEY_TARGET},
                                   {"at", KEY_TIME},
                                   {"time", KEY_AT},
                                   {"time", KEY_DURATION},
                                   {"length", KEY_DURATION},
                                   {"duration", KEY_UNTIL},
                                   {"g", KEY_GRAVITY},
                                   {"count", KEY_LINKS},
                                   {"start", KEY_FROM},
                                   {"end", KEY_TO},
                                   {"zoom", KEY_WIDTH}};

/* The first kind of section that takes a key of this name. */
static Kind home_of(Span name) {
    Kind kind = KIND_SCENE;
    while (kind < KIND_UNKNOWN && (kind == KIND_DEFAULTS || key_find(kind, name) == KEY_UNKNOWN)) {
        kind++;
    }
    return kind;
}

static const char *mend_for(Arena *arena, Kind kind, Span name) {
    Suggestion suggestion = suggestion_for(name);
    if (kind == KIND_WORLD && span_length(name) == 1 && *name.start == 'G') {
        return "the constant of gravitation is 'attraction'";
    }
    for (size_t i = 0; i < COUNT_OF(SYNONYMS); i++) {
        if (kind_takes(kind, SYNONYMS[i].meant) && span_is(name, SYNONYMS[i].typed)) {
            suggestion.best = span_of(KEY_RULES[SYNONYMS[i].meant].name);
            return suggestion_or(arena, &suggestion, "");
        }
    }
    Kind home = home_of(name);
    if (home != KIND_UNKNOWN) {
        return arena_format(arena, "it belongs in [%s]", KIND_NAMES[home]);
    }
    for (Key key = KEY_LIKE; key < KEY_UNKNOWN; key++) {
        if (kind_takes(kind, key)) {
            suggestion_offer(&suggestion, span_of(KEY_RULES[key].name));
        }
    }
    const char *chapter = KIND_NAMES[kind == KIND_DEFAULTS ? KIND_BODY : kind];
    return suggestion_or(arena, &suggestion,
                         arena_format(arena, "the keys are under [%s] in the manual", chapter));
}

void report_unknown_key(Loader *loader, Kind kind, Span name) {
    loader_error(loader, name, "unknown key '%.*s' in [%s]; %s", SHOWN(name), KIND_NAMES[kind],
                 mend_for(&loader->arena, kind, name));
}

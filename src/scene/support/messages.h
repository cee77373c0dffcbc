/* Errors and warnings, each of which quotes its line and marks the place. */
#ifndef MOONPHYS_SCENE_MESSAGES_H
#define MOONPHYS_SCENE_MESSAGES_H

#include <base/format.h>

enum { MAX_MESSAGES = 20, MOST_LOOP_NAMES_SHOWN = 8 };

/* The place of a message about the file as a whole. */
#define WHOLE_FILE ((Span){NULL, NULL})

/* A text that places point into: the file, or a flag's value. */
typedef struct Origin {
    const char *name;
    char *typed;
    char *clean; /* a copy in which comments and unusual spaces become plain spaces */
    size_t size;
    bool is_file;
    struct Origin *earlier;
} Origin;

typedef struct Message {
    const Origin *origin; /* NULL for the whole file */
    size_t offset, length;
    const char *text;
} Message;

typedef struct Messages {
    Message kept[MAX_MESSAGES]; /* in the order of their places */
    int count;
    bool overflowed;
} Messages;

/* `place` lies in the clean text of `origins` or an earlier one. A place gets one message only. */
bool messages_add(Arena *arena, Messages *messages, const Origin *origins, Span place,
                  const char *format, ...) __attribute__((format(printf, 5, 6)));

/* `severity` is "error" or "warning". */
const char *messages_render(Arena *arena, const Messages *messages, const char *file_name,
                            const char *severity);

#endif

/* Mathematics in text, as in $F_N = mg\cos\theta$. The loader checks it and the renderer sets it.
 */
#ifndef MOONPHYS_MATHEMATICS_H
#define MOONPHYS_MATHEMATICS_H

#include <base/format.h>

#define MATH_MOST_NESTING 8

typedef struct MathStyle {
    bool is_italic;
    double size, rise; /* in font sizes of the text around it */
} MathStyle;

#define PLAIN_STYLE ((MathStyle){false, 1, 0})

typedef void MathWriter(void *context, Span characters, MathStyle style);

/* The mathematics, with both its dollars, that opens at `at` in `text`; or else an empty span. */
Span math_at(Span text, const char *at);

/* The first that opens at or after `from`, or an empty span at the text's end. */
Span math_next(Span text, const char *from);

/* Hands over all that `part` of `text` shows, plain or not. It must not cut any mathematics. */
void math_set(Span text, Span part, MathWriter *write, void *context);

/* What is wrong with a text's mathematics, or NULL. */
const char *math_check(Arena *arena, Span text);

#endif

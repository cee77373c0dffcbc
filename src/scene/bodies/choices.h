/* What the words of a body's keys stand for. */
#ifndef MOONPHYS_SCENE_BODY_CHOICES_H
#define MOONPHYS_SCENE_BODY_CHOICES_H

/* Bits, because `polygon`, like `radius`, leaves more than one possible. */
typedef enum Outline {
    OUTLINE_CIRCLE = 1,
    OUTLINE_BOX = 2,
    OUTLINE_POLYGON = 4,
    OUTLINE_REGULAR = 8,
    OUTLINE_CAPSULE = 16,
    OUTLINE_POLYLINE = 32,
    OUTLINE_ARC = 64,
    OUTLINE_CURVE = 128,
    OUTLINE_PATH = 256,
    OUTLINE_NONE = 512,
    OUTLINE_LINES = OUTLINE_POLYLINE | OUTLINE_ARC | OUTLINE_CURVE | OUTLINE_PATH
} Outline;

typedef enum Layout { LAYOUT_NONE, LAYOUT_ROW, LAYOUT_COLUMN, LAYOUT_GRID, LAYOUT_PYRAMID } Layout;

#endif

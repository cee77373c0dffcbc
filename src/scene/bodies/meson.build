scene_sources += files(
  'bodies.c',
  'census.c',
  'layers.c',
  'layout.c',
  'outlines.c',
  'polygon.c',
  'shapes.c',
)

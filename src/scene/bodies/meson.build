scene_sources += files(
  'bodies.c',
  'census.c',
  'course.c',
  'fit.c',
  'layers.c',
  'layout.c',
  'lines.c',
  'outlines.c',
  'path.c',
  'pen.c',
  'polygon.c',
  'shapes.c',
)

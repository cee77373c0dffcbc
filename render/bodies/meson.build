render_sources += files(
  'bodies.c',
  'crowd.c',
  'ground.c',
  'lines.c',
  'outline.c',
)

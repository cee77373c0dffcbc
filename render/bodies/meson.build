render_sources += files(
  'bodies.c',
  'crowd.c',
  'ground.c',
  'outline.c',
)

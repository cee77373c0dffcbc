scene_sources += files(
  'figures.c',
)

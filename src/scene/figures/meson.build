scene_sources += files(
  'figures.c',
  'marks.c',
  'plots.c',
)

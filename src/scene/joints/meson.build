scene_sources += files(
  'chains.c',
  'joints.c',
  'sag.c',
)

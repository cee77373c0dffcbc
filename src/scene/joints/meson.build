scene_sources += files(
  'chains.c',
  'gears.c',
  'joints.c',
  'sag.c',
  'wound.c',
)

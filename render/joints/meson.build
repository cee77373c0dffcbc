render_sources += files(
  'connectors.c',
  'fittings.c',
  'gears.c',
  'joints.c',
  'pulley.c',
)

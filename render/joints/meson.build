render_sources += files(
  'connectors.c',
  'fittings.c',
  'gears.c',
  'joints.c',
  'pieces.c',
  'pulley.c',
)

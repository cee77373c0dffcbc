render_sources += files(
  'connectors.c',
  'fittings.c',
  'joints.c',
  'pulley.c',
)

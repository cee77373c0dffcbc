run_sources += files(
  'exposure.c',
  'filming.c',
  'forces.c',
)

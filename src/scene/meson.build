description_dep = declare_dependency(
  include_directories: include_directories('include'),
  dependencies: formula_dep,
)

scene_sources = files(
  'load.c',
  'schema.c',
  'sections/advice.c',
  'sections/bodies.c',
  'sections/census.c',
  'sections/chains.c',
  'sections/events.c',
  'sections/expectations.c',
  'sections/figures.c',
  'sections/formulas.c',
  'sections/groups.c',
  'sections/joints.c',
  'sections/layers.c',
  'sections/layout.c',
  'sections/measures.c',
  'sections/outlines.c',
  'sections/polygon.c',
  'sections/quantities.c',
  'sections/references.c',
  'sections/sag.c',
  'sections/settings.c',
  'sections/shapes.c',
  'support/messages.c',
  'support/name_table.c',
  'syntax/document.c',
  'syntax/encoding.c',
  'syntax/flags.c',
  'syntax/ini_reader.c',
  'syntax/invisible.c',
  'syntax/key_hints.c',
  'syntax/quoting.c',
  'values/color.c',
  'values/decimal_comma.c',
  'values/fields.c',
  'values/inherit.c',
  'values/number_list.c',
  'values/numbers.c',
  'values/params.c',
  'values/reading.c',
  'values/scope.c',
  'values/text.c',
  'values/units.c',
  'values/words.c',
)
scene_keys = files('keys.h')
scene_private_include = include_directories('.')

scene_library = static_library(
  'scene',
  scene_sources,
  dependencies: [description_dep, dependency('iconv'), dependency('inih')],
)

scene_dep = declare_dependency(link_with: scene_library, dependencies: description_dep)

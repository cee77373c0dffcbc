description_dep = declare_dependency(
  include_directories: include_directories('include'),
  dependencies: formula_dep,
)

scene_sources = files(
  'load.c',
  'schema.c',
  'sections/advice.c',
  'sections/events.c',
  'sections/expectations.c',
  'sections/forces.c',
  'sections/formulas.c',
  'sections/groups.c',
  'sections/live_keys.c',
  'sections/measures.c',
  'sections/points.c',
  'sections/quantities.c',
  'sections/references.c',
  'sections/settings.c',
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
subdir('bodies')
subdir('figures')
subdir('joints')
subdir('studies')

scene_keys = files(
  'keys/bodies.h',
  'keys/figures.h',
  'keys/joints.h',
  'keys/looks.h',
  'keys/script.h',
  'keys/settings.h',
  'keys/studies.h',
)
scene_private_include = include_directories('.')

scene_library = static_library(
  'scene',
  scene_sources,
  dependencies: [description_dep, dependency('iconv'), dependency('inih')],
)

scene_dep = declare_dependency(link_with: scene_library, dependencies: description_dep)

# The few calls that the command makes of its libraries, for a target that has no build of them.
# tests/web holds them to the real ones.
stand_ins_include = include_directories('.')
stand_ins_library = static_library(
  'stand-ins',
  files('csv.c', 'iconv.c', 'ini.c', 'json_reader.c', 'json_values.c', 'xmlwriter.c'),
  include_directories: stand_ins_include,
  dependencies: base_dep,
  build_by_default: checks_all_code,
)

if get_option('stand_ins')
  csv_dep = declare_dependency(
    link_with: stand_ins_library,
    include_directories: stand_ins_include,
    version: '999',
  )
  foreach library : ['iconv', 'inih', 'jansson', 'libxml-2.0']
    meson.override_dependency(library, csv_dep)
  endforeach
else
  csv_dep = cc.find_library('csv', has_headers: 'csv.h')
endif

formula_sources_for_run = files('evaluate.c', 'operations.c', 'quantities.c')
formula_sources = formula_sources_for_run + files('parse.c', 'term.c')
formula_include = include_directories('include')

formula_dep = declare_dependency(
  link_with: static_library(
    'formula',
    formula_sources,
    include_directories: formula_include,
    dependencies: base_dep,
  ),
  include_directories: formula_include,
  dependencies: base_dep,
)

formula_sources = files('evaluate.c', 'operations.c', 'parse.c', 'quantities.c', 'term.c')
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

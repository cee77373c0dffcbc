data_include = include_directories('include')
data_needs = [description_dep, frames_dep, base_dep]

data_dep = declare_dependency(
  link_with: static_library(
    'data',
    files('csv.c', 'hash.c', 'jsonl.c'),
    include_directories: data_include,
    dependencies: data_needs,
  ),
  include_directories: data_include,
  dependencies: data_needs,
)

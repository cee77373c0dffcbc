study_include = include_directories('include')
study_private_include = include_directories('.')
study_needs = [run_dep, scene_dep]

study_library = static_library(
  'study',
  files(
    'converge.c',
    'doubt.c',
    'estimate.c',
    'runs.c',
    'search/crossing.c',
    'search/least.c',
    'search/scan.c',
    'search/system.c',
    'solve.c',
  ),
  include_directories: study_include,
  dependencies: study_needs,
)

study_dep = declare_dependency(
  link_with: study_library,
  include_directories: study_include,
  dependencies: study_needs,
)

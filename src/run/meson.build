# What renderers are given: plain headers that say nothing of the world.
frames_dep = declare_dependency(
  include_directories: include_directories('frames'),
  dependencies: base_dep,
)

run_sources = files(
  'agenda.c',
  'answers.c',
  'applied.c',
  'assembly.c',
  'cadence.c',
  'casting.c',
  'clock.c',
  'courses.c',
  'crowding.c',
  'energy.c',
  'events.c',
  'expectations.c',
  'gap.c',
  'history.c',
  'live.c',
  'measures.c',
  'meetings.c',
  'memos.c',
  'moment.c',
  'overlaps.c',
  'pairings.c',
  'passing.c',
  'pushes.c',
  'quantities.c',
  'roster.c',
  'run.c',
  'state.c',
  'stepping.c',
  'time_scale.c',
  'watch.c',
)
subdir('bodies')
subdir('filming')
subdir('joints')

run_include = include_directories('include', 'frames')

run_library = static_library(
  'run',
  run_sources,
  include_directories: run_include,
  dependencies: description_dep,
)

run_dep = declare_dependency(
  link_with: run_library,
  include_directories: run_include,
  dependencies: [description_dep, moonphys_dep],
)

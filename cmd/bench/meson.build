counting_heap_dep = declare_dependency(
  link_with: static_library('counting_heap', 'counting_heap.c'),
  include_directories: include_directories('.'),
)

peers = []

# For one that is installed elsewhere: meson setup -Dcmake_prefix_path=PREFIX
box2d = dependency(
  'box2d',
  version: '>= 3.2',
  modules: 'box2d::box2d',
  include_type: 'system',
  required: false,
)
if box2d.found()
  peers += declare_dependency(
    sources: 'engine_box2d.c',
    compile_args: '-DHAVE_BOX2D',
    dependencies: [box2d, dependency('threads')],
  )
endif

chipmunk = cc.find_library('chipmunk', has_headers: 'chipmunk/chipmunk.h', required: false)
if chipmunk.found()
  peers += declare_dependency(
    sources: 'engine_chipmunk.c',
    compile_args: '-DHAVE_CHIPMUNK',
    dependencies: chipmunk,
  )
endif

moonphys_bench = executable(
  'moonphys-bench',
  'engine_moonphys.c',
  'main.c',
  'memory.c',
  'overlap.c',
  'quality.c',
  'race.c',
  'stage.c',
  'studies.c',
  'trial.c',
  c_args: '-DBENCH_SCENES="@0@"'.format(meson.project_source_root() / 'scenes/bench'),
  dependencies: [scene_dep, run_dep, moonphys_dep, base_dep, counting_heap_dep, peers],
)

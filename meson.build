project(
  'moonphys',
  'c',
  version: '1.1.0',
  license: 'MIT',
  meson_version: '>= 0.61',
  default_options: ['c_std=c17', 'buildtype=release', 'warning_level=3'],
)

cc = meson.get_compiler('c')

# The same bits everywhere: no fused multiply-adds, which gcc's vectoriser makes in spite of
# -ffp-contract. Without errno, sqrt is one instruction. A user's CFLAGS come after a project's
# arguments but before a target's, so the engine's targets give these again.
exact_arithmetic = ['-fno-fast-math', '-ffp-contract=off', '-fno-tree-vectorize', '-fno-math-errno']

add_project_arguments(
  exact_arithmetic,
  '-Wshadow',
  '-Wstrict-prototypes',
  '-Wmissing-prototypes',
  '-DMOONPHYS_VERSION="@0@"'.format(meson.project_version()),
  language: 'c',
)

if get_option('fuzzers')
  add_project_arguments('-fsanitize=fuzzer-no-link', language: 'c')
endif

subdir('src/base')
subdir('src/engine')

# Another project, or a cross build, wants the library alone, which needs only the C library.
if meson.is_subproject() or get_option('engine_only')
  subdir_done()
endif

foreach flag : ['-Ofast', '-ffast-math', '-funsafe-math-optimizations', '-ffp-contract=fast']
  assert(flag not in get_option('c_args'), flag + ' would change the results: leave it out')
endforeach

# Whether to compile, for its warnings, what only the WebAssembly module links.
checks_all_code = get_option('tests').enabled() or get_option('werror')

# Each layer comes after those that it uses.
subdir('cmd/wasm/stand_ins')
subdir('scenes')
subdir('src/formula')
subdir('src/scene')
subdir('src/run')
subdir('src/study')
subdir('render')
subdir('render/data')
subdir('cmd/render')
subdir('cmd/wasm')
if meson.is_cross_build()
  subdir_done()
endif

subdir('cmd/bench')
subdir('cmd/gallery')
subdir('cmd/playground')

criterion_dep = dependency('criterion', required: get_option('tests'))
if criterion_dep.found()
  subdir('tests')
endif

engine_include = include_directories('.')
kernel_source = files('solver/kernel.c')
engine_sources = kernel_source + files(
  'bodies/body.c',
  'bodies/body_control.c',
  'bodies/form.c',
  'bodies/hull.c',
  'bodies/shape.c',
  'builder.c',
  'clone.c',
  'core/memory.c',
  'core/refusal.c',
  'effort.c',
  'guides.c',
  'ledger.c',
  'needs.c',
  'pace.c',
  'smooth.c',
  'snapshot.c',
  'solver/colouring.c',
  'solver/forces.c',
  'solver/impact_apply.c',
  'solver/impact_budget.c',
  'solver/impact_gather.c',
  'solver/impact_pair.c',
  'solver/impact_queue.c',
  'solver/impact_solve.c',
  'solver/impacts.c',
  'solver/islands.c',
  'solver/linkages_aim.c',
  'solver/linkages_limits.c',
  'solver/linkages_load.c',
  'solver/linkages_review.c',
  'solver/linkages_solve.c',
  'solver/motor_start.c',
  'solver/rows.c',
  'solver/rows_sweep.c',
  'solver/sleep.c',
  'solver/solver.c',
  'solver/sticking.c',
  'solver/teams.c',
  'step.c',
  'strides.c',
  'touches.c',
  'world.c',
)
subdir('collision')
subdir('joints')

# gcc would clear and copy small structs with string instructions, which are slow to start.
engine_arguments = exact_arithmetic + cc.get_supported_arguments('-mstringop-strategy=vector_loop')
engine_objects = []
if get_option('avx2') and host_machine.cpu_family() == 'x86_64'
  engine_arguments += '-DMOONPHYS_HAS_AVX2_KERNEL'
  engine_objects += static_library(
    'avx2-kernel',
    kernel_source,
    c_args: [exact_arithmetic, '-mavx2', '-DKERNEL=KERNEL_AVX2'],
    include_directories: [base_include, engine_include],
    gnu_symbol_visibility: 'hidden',
    pic: true,
  ).extract_all_objects(recursive: false)
endif

engine_library = static_library(
  'engine',
  engine_sources,
  base_sources_for_engine,
  objects: engine_objects,
  c_args: engine_arguments,
  include_directories: [base_include, engine_include],
  dependencies: libm,
  gnu_symbol_visibility: 'hidden',
  pic: true,
)

# For the layers above. Other projects get the libraries below.
moonphys_dep = declare_dependency(
  link_with: engine_library,
  include_directories: public_include,
  dependencies: libm,
)

# Hidden visibility means nothing in an archive, where an internal name would clash with a user's
# own. So the objects are joined into one, and all its names but the public ones are made local.
sealed_engine = custom_target(
  input: engine_library.extract_all_objects(recursive: true),
  output: 'joined.o',
  command: [cc.cmd_array(), '-r', '-nostdlib', '@INPUT@', '-o', '@OUTPUT@'],
)
if host_machine.system() != 'darwin'  # whose linker has already done so
  objcopy = run_command(cc.cmd_array(), '-print-prog-name=objcopy', check: true).stdout().strip()
  sealed_engine = custom_target(
    input: sealed_engine,
    output: 'sealed.o',
    command: [objcopy, '--wildcard', '--keep-global-symbol=mp_*', '@INPUT@', '@OUTPUT@'],
  )
endif

moonphys_static = static_library('moonphys', sealed_engine, install: not meson.is_subproject())
meson.override_dependency(
  'moonphys',
  declare_dependency(
    link_with: moonphys_static,
    include_directories: public_include,
    dependencies: libm,
  ),
)

if not meson.is_subproject()
  moonphys_shared = shared_library(
    'moonphys',
    link_whole: engine_library,
    dependencies: libm,
    version: meson.project_version(),
    install: true,
  )
  install_headers('../include/moonphys/moonphys.h', subdir: 'moonphys')
  import('pkgconfig').generate(
    name: 'moonphys',
    description: 'A deterministic 2D rigid-body engine',
    libraries: ['-L${libdir}', '-lmoonphys'],
    libraries_private: libm,
  )
endif

public_include = include_directories('../include')
libm = cc.find_library('m', required: false)

# Arithmetic and text that the layers above share with the engine, so that all give the same bits.
subdir('math')
subdir('text')

engine_include = include_directories('.')
contact_kernel_source = files('solver/contact_kernel.c')
engine_sources = contact_kernel_source + files(
  'bodies/body.c',
  'bodies/body_control.c',
  'bodies/form.c',
  'bodies/hull.c',
  'bodies/shape.c',
  'builder.c',
  'collision/broad_phase.c',
  'collision/collide.c',
  'collision/contact.c',
  'collision/contact_report.c',
  'collision/narrow_phase.c',
  'collision/pair_set.c',
  'collision/query.c',
  'collision/seams.c',
  'collision/sweep.c',
  'collision/tree.c',
  'core/memory.c',
  'joints/angle_limit.c',
  'joints/distance.c',
  'joints/gear.c',
  'joints/joint.c',
  'joints/joint_rules.c',
  'joints/motor.c',
  'joints/prismatic.c',
  'joints/pulley.c',
  'joints/revolute.c',
  'joints/rope.c',
  'joints/spring.c',
  'joints/weld.c',
  'joints/wheel.c',
  'rate.c',
  'snapshot.c',
  'solver/colouring.c',
  'solver/forces.c',
  'solver/impact_gather.c',
  'solver/impact_solve.c',
  'solver/impacts.c',
  'solver/islands.c',
  'solver/linkages.c',
  'solver/linkages_gather.c',
  'solver/rows.c',
  'solver/sleep.c',
  'solver/solver.c',
  'step.c',
  'world.c',
)

engine_arguments = []
engine_objects = []
if get_option('avx2') and host_machine.cpu_family() == 'x86_64'
  engine_arguments += '-DMOONPHYS_HAS_AVX2_KERNEL'
  engine_objects += static_library(
    'avx2-kernel',
    contact_kernel_source,
    c_args: ['-mavx2', '-DCONTACT_KERNEL=CONTACT_KERNEL_AVX2'],
    include_directories: [public_include, engine_include],
    gnu_symbol_visibility: 'hidden',
    pic: true,
  ).extract_all_objects(recursive: false)
endif

moonphys_library = both_libraries(
  'moonphys',
  engine_sources,
  math_sources,
  text_sources,
  objects: engine_objects,
  c_args: engine_arguments,
  include_directories: [public_include, engine_include],
  dependencies: libm,
  gnu_symbol_visibility: 'hidden',
  version: meson.project_version(),
  install: not meson.is_subproject(),
)

moonphys_dep = declare_dependency(
  link_with: moonphys_library.get_static_lib(),
  include_directories: public_include,
  dependencies: libm,
)
meson.override_dependency('moonphys', moonphys_dep)

if not meson.is_subproject()
  install_headers('../include/moonphys/moonphys.h', subdir: 'moonphys')
  import('pkgconfig').generate(
    moonphys_library,
    description: 'A deterministic 2D rigid-body engine',
  )
endif

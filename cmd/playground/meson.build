playground_tables = executable(
  'playground-tables',
  files('colors.c', 'tables.c'),
  dependencies: [scene_dep, render_dep, render_internals_dep],
)

module_sources = files('module/bodies.c', 'module/hand.c', 'module/constraints.c', 'module/scene.c')

# Never linked. It puts the module's code under the native build's warnings and lint.
static_library('playground-module', module_sources, dependencies: run_dep)

# Writes the playground into the directory that is given after it.
playground_command = [
  files('build_playground.py'),
  ['--renderer', moonphys_render],
  ['--tables', playground_tables],
  ['--version', meson.project_version()],
  [
    '--include',
    'cmd/playground/module',
    'src/base/include',
    'src/engine',
    'src/formula/include',
    'src/include',
    'src/run',
    'src/run/frames',
    'src/run/include',
    'src/scene/include',
  ],
  [
    '--sources',
    base_sources_for_run,
    engine_sources,
    formula_sources_for_run,
    run_sources,
    module_sources,
  ],
  ['--scenes', gallery_scenes],
  '--output',
]

run_target(
  'playground',
  command: [
    find_program('python3'),
    playground_command,
    meson.project_source_root() / 'docs' / 'playground',
  ],
)

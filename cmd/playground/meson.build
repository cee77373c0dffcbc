# Writes the playground into the directory that is given after it.
playground_command = [
  files('build_playground.py'),
  ['--renderer', moonphys_render],
  ['--build', meson.project_build_root() / 'wasm'],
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

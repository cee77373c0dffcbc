# Writes the gallery into the directory that is given after it.
gallery_command = [
  files('build_gallery.py'),
  '--renderer',
  moonphys_render,
  '--scenes',
  gallery_scenes,
  '--output',
]

run_target(
  'gallery',
  command: [find_program('python3'), gallery_command, meson.project_source_root() / 'docs'],
)

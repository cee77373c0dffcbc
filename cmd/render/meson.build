command_args = ['-D_XOPEN_SOURCE=700']
jansson_dep = dependency('jansson', version: '>= 2.11', include_type: 'system')

# A library of its own, so that the tests and the fuzzer can link it.
compare_dep = declare_dependency(
  link_with: static_library(
    'compare',
    files('compare/comparison.c', 'compare/difference.c', 'compare/line_reader.c'),
    c_args: '-D_GNU_SOURCE',
    dependencies: [base_dep, jansson_dep],
  ),
  include_directories: include_directories('compare'),
  dependencies: jansson_dep,
)

examples = custom_target(
  'examples',
  input: gallery_scenes,
  output: 'examples.inc',
  command: [find_program('python3'), files('embed_examples.py'), '@OUTPUT@', '@INPUT@'],
)

moonphys_render = executable(
  'moonphys-render',
  examples,
  files(
    'buffer.c',
    'effort.c',
  'formats.c',
    'job.c',
    'job_load.c',
    'main.c',
    'messages.c',
    'options.c',
    'output.c',
    'overwriting.c',
    'pictures/ffmpeg.c',
    'pictures/frame_file.c',
    'pictures/raster.c',
    'pictures/video.c',
    'progress.c',
    'report_comparison.c',
    'report_expectations.c',
    'run_messages.c',
    'temporary_file.c',
    'write_data.c',
    'write_example.c',
    'write_pictures.c',
  ),
  c_args: command_args,
  # Linked whole, so that a name which two layers define is an error and not a silent choice.
  dependencies: [
    compare_dep,
    cc.find_library('dl', required: false),
    data_dep.as_link_whole(),
    render_dep.as_link_whole(),
    run_dep.as_link_whole(),
    scene_dep.as_link_whole(),
  ],
  install: true,
)

install_man('moonphys-render.1')
install_data(
  'completion.bash',
  rename: 'moonphys-render',
  install_dir: get_option('datadir') / 'bash-completion' / 'completions',
)

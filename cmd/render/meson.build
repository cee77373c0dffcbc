command_args = ['-D_XOPEN_SOURCE=700']
jansson_dep = dependency('jansson', version: '>= 2.11', include_type: 'system')

# A library of its own, so that the tests and the fuzzer can link it.
compare_dep = declare_dependency(
  link_with: static_library(
    'compare',
    files(
      'compare/cells.c',
      'compare/comparison.c',
      'compare/difference.c',
      'compare/line_reader.c',
      'compare/table_comparison.c',
      'compare/table_reader.c',
    ),
    c_args: '-D_GNU_SOURCE',
    dependencies: [base_dep, csv_dep, dependency('iconv'), jansson_dep],
  ),
  include_directories: include_directories('compare'),
  dependencies: [csv_dep, jansson_dep],
)

examples = custom_target(
  'examples',
  input: gallery_scenes,
  output: 'examples.inc',
  command: [find_program('python3'), files('embed_examples.py'), '@OUTPUT@', '@INPUT@'],
)

command_sources = [examples] + files(
  'buffer.c',
  'effort.c',
  'formats.c',
  'job.c',
  'job_load.c',
  'job_solve.c',
  'main.c',
  'messages.c',
  'options.c',
  'options_check.c',
  'output.c',
  'overwriting.c',
  'pictures/frame_file.c',
  'pictures/shoot.c',
  'progress.c',
  'report_comparison.c',
  'report_convergence.c',
  'report_expectations.c',
  'report_table_comparison.c',
  'run_messages.c',
  'sizes.c',
  'sweeping.c',
  'write_data.c',
  'write_example.c',
  'write_measures.c',
  'write_pictures.c',
  'write_reports.c',
)

# What needs processes, signals or libraries at run time, none of which WebAssembly has.
command_system_sources = files(
  'pictures/ffmpeg.c',
  'pictures/raster.c',
  'pictures/video.c',
  'processes.c',
  'signals.c',
  'temporary_file.c',
)

# Linked whole, so that a name which two layers define is an error and not a silent choice.
command_dependencies = [
  compare_dep,
  data_dep.as_link_whole(),
  render_dep.as_link_whole(),
  run_dep.as_link_whole(),
  scene_dep.as_link_whole(),
  study_dep.as_link_whole(),
]

subdir('snapshots')

moonphys_render = executable(
  'moonphys-render',
  command_sources,
  command_system_sources,
  c_args: command_args,
  dependencies: [command_dependencies, cc.find_library('dl', required: false)],
  install: true,
)

install_man('moonphys-render.1')
install_data(
  'completion.bash',
  rename: 'moonphys-render',
  install_dir: get_option('datadir') / 'bash-completion' / 'completions',
)

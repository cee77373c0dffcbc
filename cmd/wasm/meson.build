# The whole command, and live play, as one module. `meson setup --cross-file cmd/wasm/wasm32.ini`
# builds it; cmd/playground/build_playground.py does that.
module_sources = files(
  'live/drops.c',
  'live/hand.c',
  'live/history.c',
  'live/loading.c',
  'live/picture.c',
  'live/readings.c',
  'live/rehearsal.c',
  'live/scene.c',
  'system/native_only.c',
  'system/posix.c',
  'system/progress.c',
  'system/temporary_file.c',
)
module_include = include_directories('system', '../render')

if host_machine.cpu_family() == 'wasm32'
  executable(
    'moonphys',
    command_sources,
    module_sources,
    name_suffix: 'wasm',
    c_args: [command_args, '-include', meson.current_source_dir() / 'system/posix.h'],
    include_directories: module_include,
    dependencies: command_dependencies,
    link_args: [
      '-fuse-ld=' + meson.current_source_dir() / 'link',
      '-mexec-model=reactor',
      '-lwasi-emulated-signal',
      '-Wl,--strip-all',
      '-Wl,--wrap=getopt_long,--wrap=progress_show,--wrap=progress_enter_part',
      # The stack comes first so that an overflow traps.
      '-Wl,--stack-first,-z,stack-size=2097152',
    ],
  )
elif checks_all_code
  # Never linked. It puts the module's code under the native build's warnings and lint.
  static_library(
    'module',
    module_sources,
    c_args: command_args,
    include_directories: module_include,
    dependencies: [render_dep, study_dep, run_dep, scene_dep],
  )
endif

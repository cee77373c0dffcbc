comma_locale = custom_target(
  output: 'comma',
  command: [find_program('localedef'), '-i', 'de_DE', '-f', 'ISO-8859-1', '@OUTPUT@'],
)

test(
  'scene',
  executable(
    'test-scene',
    'listing.c',
    'loading.c',
    'test_arithmetic.c',
    'test_bodies.c',
    'test_forces.c',
    'test_formulas.c',
    'test_inheritance.c',
    'test_joints.c',
    'test_limits.c',
    'test_manual.c',
    'test_messages.c',
    'test_script.c',
    'test_untidy.c',
    'test_warnings.c',
    c_args: ['-D_POSIX_C_SOURCE=200809L', '-DLOCALE_FOLDER="@0@"'.format(meson.current_build_dir())],
    include_directories: scene_private_include,
    dependencies: [criterion_dep, base_dep, scene_dep],
  ),
  depends: comma_locale,
  env: test_env,
  timeout: test_timeout,
  suite: 'unit',
)

render_test_env = test_env
# GLib and Fontconfig, which librsvg loads, keep memory until the process ends.
render_test_env.set(
  'LSAN_OPTIONS',
  'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.supp',
)

test(
  'render',
  executable(
    'test-render',
    files(
      'accuracy.c',
      'figures.c',
      'joints.c',
      'lettering.c',
      'page.c',
      'pictures.c',
      'rendering.c',
      'svg.c',
      'tracks.c',
      'view.c',
    ),
    dependencies: [criterion_dep, render_dep, render_internals_dep, run_dep, scene_dep],
  ),
  env: render_test_env,
  timeout: test_timeout,
  suite: 'unit',
)

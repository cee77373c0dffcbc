test(
  'render',
  executable(
    'test-render',
    files(
      'accuracy.c',
      'failures.c',
      'figures.c',
      'joints.c',
      'lettering.c',
      'page.c',
      'rendering.c',
      'svg.c',
      'tracks.c',
      'view.c',
    ),
    c_args: '-D_POSIX_C_SOURCE=200809L',
    link_args: ['-Wl,--wrap=calloc', '-Wl,--wrap=realloc'],
    dependencies: [criterion_dep, render_dep, render_internals_dep, run_dep, scene_dep],
  ),
  env: test_env,
  timeout: test_timeout,
  suite: 'unit',
)

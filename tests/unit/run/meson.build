test(
  'run',
  executable(
    'test-run',
    files(
      'fixture.c',
      'test_cadence.c',
    'test_events.c',
      'test_expectations.c',
      'test_formulas.c',
      'test_frames.c',
      'test_memory.c',
      'test_passing.c',
      'test_quantities.c',
      'test_roster.c',
      'test_trouble.c',
    ),
    link_args: ['-Wl,--wrap=calloc', '-Wl,--wrap=realloc'],
    dependencies: [checks_dep, run_dep, scene_dep],
  ),
  env: test_env,
  timeout: test_timeout,
  suite: 'unit',
)

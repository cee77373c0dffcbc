test(
  'base',
  executable(
    'test-base',
    files(
      'test_arena.c',
      'test_decimal.c',
      'test_exponential.c',
      'test_sink.c',
      'test_snapshot_json.c',
      'test_width.c',
    ),
    dependencies: [criterion_dep, base_dep],
  ),
  env: test_env,
  timeout: test_timeout,
  suite: 'unit',
)

test(
  'base',
  executable(
    'test-base',
    files('test_decimal.c', 'test_snapshot_json.c'),
    dependencies: [criterion_dep, base_dep],
  ),
  env: test_env,
  timeout: test_timeout,
  suite: 'unit',
)

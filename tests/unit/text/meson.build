test(
  'text',
  executable(
    'test-text',
    files('test_decimal.c', 'test_snapshot_json.c'),
    dependencies: [criterion_dep, libm, text_dep],
  ),
  env: test_env,
  timeout: test_timeout,
  suite: 'unit',
)

test(
  'compare',
  executable(
    'test-compare',
    files('test_comparison.c', 'test_json.c'),
    c_args: command_args,
    dependencies: [compare_dep, criterion_dep],
  ),
  env: test_env,
  timeout: test_timeout,
  suite: 'unit',
)

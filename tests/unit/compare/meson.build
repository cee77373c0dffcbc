test(
  'compare',
  executable(
    'test-compare',
    'test_comparison.c',
    c_args: command_args,
    dependencies: [compare_dep, criterion_dep],
  ),
  env: test_env,
  timeout: test_timeout,
  suite: 'unit',
)

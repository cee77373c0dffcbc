test(
  'golden',
  python,
  args: files('test_golden.py'),
  depends: moonphys_render,
  env: command_env,
  timeout: test_timeout,
  suite: ['command', 'golden'],
)

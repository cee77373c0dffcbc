test(
  'manual',
  python,
  args: files('test_manual.py'),
  depends: moonphys_render,
  env: command_env,
  timeout: test_timeout,
  suite: 'command',
)

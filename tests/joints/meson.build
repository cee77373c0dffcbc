test(
  'joints',
  executable(
    'test-joints',
    '../unit/engine/figures.c',
    '../unit/engine/worlds.c',
    'test_calls.c',
    'test_ledger.c',
    dependencies: [checks_dep, counting_heap_dep],
  ),
  env: test_env,
  timeout: test_timeout,
  suite: 'unit',
)

test(
  'mechanisms',
  python,
  args: files('test_mechanisms.py'),
  depends: moonphys_render,
  env: {'MOONPHYS_RENDER': moonphys_render.full_path()},
  timeout: test_timeout,
  suite: 'scenes',
)

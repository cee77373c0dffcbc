# These test the module that is committed in docs/playground. playground-is-fresh holds that to the
# sources.
foreach name : ['same_bytes', 'live', 'playground', 'package']
  test(
    'web-' + name.replace('_', '-'),
    node,
    args: ['--test', '--test-reporter=tap', files(name + '.test.js')],
    depends: moonphys_render,
    env: test_env,
    timeout: test_timeout,
    suite: 'web',
  )
endforeach

test(
  'playground-is-fresh',
  python,
  args: [
    files('../browser/test_generated.py'),
    'playground',
    meson.project_source_root() / 'docs' / 'playground',
    playground_command,
  ],
  depends: moonphys_render,
  env: test_env,
  timeout: test_timeout,
  priority: 1,
  suite: 'web',
)

foreach name, suite : {'pandoc': 'web', 'snapshots': 'command'}
  test(
    name,
    python,
    args: files('test_' + name + '.py'),
    depends: moonphys_render,
    env: command_env,
    timeout: test_timeout,
    suite: suite,
  )
endforeach

test(
  'clone',
  executable(
    'test-clone',
    'test_clone.c',
    '../unit/engine/figures.c',
    '../unit/engine/worlds.c',
    c_args: command_args,
    include_directories: include_directories('../../src/run', '../unit/engine'),
    dependencies: [checks_dep, counting_heap_dep, run_dep, scene_dep],
  ),
  env: test_env,
  timeout: test_timeout,
  suite: 'unit',
)

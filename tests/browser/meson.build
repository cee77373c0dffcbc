node = find_program('node', required: get_option('tests'), disabler: true)

foreach name : ['player', 'pointing', 'fitting', 'geometry', 'sliders', 'pictures', 'gallery', 'engines']
  test(
    'browser-' + name,
    node,
    args: ['--test', '--test-reporter=tap', files(name + '.test.js')],
    depends: moonphys_render,
    env: test_env,
    timeout: test_timeout,
    suite: 'browser',
  )
endforeach

test(
  'player-is-fresh',
  find_program('../../render/player/minify'),
  args: '--check',
  suite: 'browser',
)

test(
  'gallery-is-fresh',
  python,
  args: [files('test_generated.py'), 'gallery', meson.project_source_root() / 'docs', gallery_command],
  depends: moonphys_render,
  env: test_env,
  timeout: test_timeout,
  suite: 'browser',
)

node = find_program('node', required: get_option('tests'), disabler: true)

foreach name : ['player', 'pointing', 'fitting', 'geometry', 'pictures', 'gallery', 'engines', 'playground']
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

docs_folder = meson.project_source_root() / 'docs'

foreach target, generation : {
  'gallery': [docs_folder, gallery_command],
  'playground': [docs_folder / 'playground', playground_command],
}
  test(
    target + '-is-fresh',
    python,
    args: [files('test_generated.py'), target, generation],
    depends: [moonphys_render, playground_tables],
    env: test_env,
    timeout: test_timeout,
    suite: 'browser',
  )
endforeach

test(
  'search',
  executable(
    'test-search',
    'test_search.c',
    include_directories: study_private_include,
    dependencies: [checks_dep, study_dep],
  ),
  env: test_env,
  timeout: test_timeout,
  suite: 'unit',
)

study_env = test_env
study_env.set('MOONPHYS_RENDER', moonphys_render.full_path())
study_env.set('PYTHONPATH', meson.current_source_dir(), meson.current_source_dir() / '../command')

foreach name : ['solve', 'sweep', 'jobs', 'converge', 'tables']
  test(
    'study-' + name,
    python,
    args: ['-m', 'unittest', 'test_' + name],
    depends: moonphys_render,
    env: study_env,
    timeout: test_timeout,
    suite: 'command',
  )
endforeach

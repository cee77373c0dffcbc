command_env = test_env
command_env.set('MOONPHYS_RENDER', moonphys_render.full_path())
command_env.set('PYTHONPATH', meson.current_source_dir())

foreach name : ['data', 'gallery', 'output', 'pictures', 'reports', 'terminal', 'usage']
  test(
    'command-' + name,
    python,
    args: ['-m', 'unittest', 'test_' + name],
    depends: moonphys_render,
    env: command_env,
    timeout: test_timeout,
    suite: 'command',
  )
endforeach

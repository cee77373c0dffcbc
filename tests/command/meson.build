command_env = test_env
command_env.set('MOONPHYS_RENDER', moonphys_render.full_path())
command_env.set('PYTHONPATH', meson.current_source_dir())

foreach name : ['costs', 'data', 'gallery', 'output', 'overwriting', 'pictures', 'reports', 'shortcuts', 'terminal', 'usage']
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

failing_heap = shared_module('failing-heap', 'failing_heap.c')

# A sanitizer brings a heap of its own, so this cannot run under one.
if get_option('b_sanitize') == 'none'
  memory_env = command_env
  memory_env.set('FAILING_HEAP', failing_heap.full_path())
  test(
    'command-memory',
    python,
    args: ['-m', 'unittest', 'test_memory'],
    depends: [moonphys_render, failing_heap],
    env: memory_env,
    timeout: test_timeout,
    suite: 'command',
  )
endif

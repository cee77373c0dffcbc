foreach name : ['configure', 'install', 'layers', 'same_bits']
  test(
    name,
    python,
    args: files('test_' + name + '.py'),
    depends: moonphys_render,
    env: test_env,
    timeout: 3 * test_timeout,
    priority: 1,
    suite: 'builds',
  )
endforeach

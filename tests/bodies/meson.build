body_tests = {
  'bodies': [['test_curves.c', 'test_surfaces.c', 'test_wires.c'], [playback_dep], 'scenes'],
  'curve-calls': [
    ['../unit/engine/figures.c', '../unit/engine/worlds.c', 'test_calls.c'],
    [checks_dep, counting_heap_dep],
    'unit',
  ],
  'curve-keys': [
    ['../unit/scene/listing.c', '../unit/scene/loading.c', 'test_keys.c'],
    [criterion_dep, base_dep, scene_dep],
    'unit',
  ],
}

foreach name, parts : body_tests
  test(
    name,
    executable('test-' + name, parts[0], c_args: '-D_POSIX_C_SOURCE=200809L', dependencies: parts[1]),
    env: test_env,
    timeout: test_timeout,
    suite: parts[2],
  )
endforeach

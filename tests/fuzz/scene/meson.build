if get_option('fuzzers')
  scene_dictionary = custom_target(
    input: [scene_sources, scene_keys, formula_sources],
    output: 'scene.dict',
    command: [python, files('write_dictionary.py'), '@OUTPUT@', '@INPUT@'],
  )
  test(
    'fuzz-scene',
    fuzz_runner,
    args: [
      executable('fuzz-scene', 'fuzz_scene.c', dependencies: [fuzz_dep, run_dep, scene_dep]),
      meson.current_source_dir() / 'seeds',
      meson.project_source_root() / 'scenes',
      meson.project_source_root() / 'tests/closed_forms',
      meson.project_source_root() / 'tests/lessons',
      '-dict=' + scene_dictionary.full_path(),
    ],
    depends: scene_dictionary,
    env: test_env,
    timeout: test_timeout,
    suite: 'fuzz',
  )
endif

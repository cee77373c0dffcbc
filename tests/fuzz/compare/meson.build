if get_option('fuzzers')
  test(
    'fuzz-compare',
    fuzz_runner,
    args: [
      executable(
        'fuzz-compare',
        'fuzz_compare.c',
        c_args: command_args,
        dependencies: [base_dep, compare_dep, fuzz_dep],
      ),
      meson.current_source_dir() / 'seeds',
    ],
    env: test_env,
    timeout: test_timeout,
    suite: 'fuzz',
  )
endif

if get_option('b_sanitize') == 'address,undefined'
  planted = executable('planted', 'planted.c', dependencies: criterion_dep)
  test(
    'planted-faults',
    python,
    args: [files('test_planted.py'), planted],
    env: test_env,
    timeout: test_timeout,
    suite: 'unit',
  )
endif

# The large scenes have a suite of their own.
foreach cases, suite : {'Measures': 'command', 'Quality': 'bench'}
  test(
    'bench-' + cases.to_lower(),
    python,
    args: [files('test_bench.py'), moonphys_bench, moonphys_render, cases],
    env: test_env,
    timeout: test_timeout,
    suite: suite,
  )
endforeach

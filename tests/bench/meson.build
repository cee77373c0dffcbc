# The large scenes have a suite of their own, which is too slow to run under the sanitizers.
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

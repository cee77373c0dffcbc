test(
  'formula',
  executable('test-formula', 'test_formula.c', dependencies: [criterion_dep, formula_dep]),
  env: test_env,
  timeout: test_timeout,
  suite: 'unit',
)

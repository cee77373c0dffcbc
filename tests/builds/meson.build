# test_same_bits.py links this for aarch64, with the include paths that it has here.
static_library(
  'print_hashes',
  'print_hashes.c',
  include_directories: include_directories('../../cmd/playground/module'),
  dependencies: run_dep,
)

foreach name, arguments : {'configure': [], 'install': [], 'layers': [], 'same_bits': [playground_tables]}
  test(
    name,
    python,
    args: [files('test_' + name + '.py'), arguments],
    depends: moonphys_render,
    env: test_env,
    timeout: test_timeout,
    priority: 1,
    suite: 'builds',
  )
endforeach

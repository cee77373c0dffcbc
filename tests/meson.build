# Suites: unit, scenes, command, bench, browser, builds (which compile the project again) and fuzz.

python = find_program('python3')

# Criterion passes a test that leaks or overflows unless the sanitizer aborts it.
test_env = environment(
  {
    'ASAN_OPTIONS': 'abort_on_error=1:halt_on_error=1:detect_leaks=1',
    'UBSAN_OPTIONS': 'abort_on_error=1:halt_on_error=1:print_stacktrace=1',
    'LSAN_OPTIONS': 'print_suppressions=0:suppressions="@0@"'.format(
      meson.current_source_dir() / 'sanitizers/foreign_leaks.txt',
    ),
    'PYTHONDONTWRITEBYTECODE': '1',
    'MOONPHYS_SOURCE': meson.project_source_root(),
    'MOONPHYS_BUILD': meson.project_build_root(),
  },
)

# Seconds. It only catches a hang: no test is timed.
test_timeout = 600

fuzz_dep = declare_dependency(link_args: '-fsanitize=fuzzer')
fuzz_runner = find_program('fuzz/run')

subdir('support')

subdir('unit/base')
subdir('unit/compare')
subdir('unit/engine')
subdir('unit/formula')
subdir('unit/render')
subdir('unit/run')
subdir('unit/scene')
subdir('sanitizers')
subdir('scenes')
subdir('bodies')
subdir('joints')
subdir('study')
subdir('bench')
subdir('browser')
subdir('builds')
subdir('command')
subdir('first_release')
subdir('golden')
subdir('manual')
subdir('web')
subdir('fuzz/compare')
subdir('fuzz/scene')

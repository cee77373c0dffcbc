math_sources = files('trig.c')
math_include = include_directories('.')

math_library = static_library(
  'math',
  math_sources,
  c_args: exact_arithmetic,
  include_directories: public_include,
  gnu_symbol_visibility: 'hidden',
)

math_dep = declare_dependency(
  link_with: math_library,
  include_directories: [public_include, math_include],
  dependencies: libm,
)

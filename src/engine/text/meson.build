text_sources = files('decimal.c', 'snapshot_json.c', 'text_output.c')
text_include = include_directories('.')

text_library = static_library(
  'text',
  text_sources,
  c_args: exact_arithmetic,
  include_directories: public_include,
  gnu_symbol_visibility: 'hidden',
)

text_dep = declare_dependency(
  link_with: text_library,
  include_directories: [public_include, text_include],
)

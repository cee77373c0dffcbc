public_include = include_directories('../include')
libm = cc.find_library('m', required: false)

base_include = [public_include, include_directories('include')]

# The engine takes these into its own library.
base_sources_for_engine = files('decimal.c', 'polyarc.c', 'sink.c', 'snapshot_json.c', 'trig.c', 'width.c')
# A run needs only these, which are free of stdio.
base_sources_for_run = base_sources_for_engine + files('arena.c', 'elementary.c', 'exponential.c')
base_sources = base_sources_for_run + files('format.c', 'mathematics.c', 'numeral.c', 'span.c', 'suggest.c')

base_dep = declare_dependency(
  link_with: static_library(
    'base',
    base_sources,
    c_args: exact_arithmetic,
    include_directories: base_include,
    build_by_default: false,
  ),
  include_directories: base_include,
  dependencies: libm,
)

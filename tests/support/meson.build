checks_dep = declare_dependency(
  link_with: static_library('checks', 'checks.c', dependencies: [criterion_dep, moonphys_dep]),
  include_directories: include_directories('.'),
  dependencies: [criterion_dep, moonphys_dep, libm],
)

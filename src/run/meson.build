# What renderers are given: plain headers that say nothing of the world.
frames_dep = declare_dependency(
  include_directories: [public_include, include_directories('frames')],
)

support_dep = declare_dependency(
  link_with: static_library('support', 'scenes.c', dependencies: grid_dep),
  include_directories: include_directories('..'),
  dependencies: grid_dep,
)

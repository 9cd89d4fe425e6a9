grid_dep = declare_dependency(
  link_with: static_library('grid',
    'draw.c', 'error.c', 'flood.c', 'grid.c', 'install.c', 'memory.c', 'moves.c', 'numbers.c',
    'scene.c',
    include_directories: src_include,
    dependencies: [glib, maths],
  ),
  include_directories: src_include,
  dependencies: [glib, maths],
)

platform_dep = declare_dependency(
  link_with: static_library('platform',
    'process.c', 'temporary.c',
    'child-posix.c', 'data-folder-posix.c', 'lock-posix.c', 'memory-posix.c',
    'signals-posix.c', 'terminal-posix.c', 'usage-posix.c',
    include_directories: src_include,
    dependencies: gio,
  ),
  include_directories: src_include,
  dependencies: gio,
)

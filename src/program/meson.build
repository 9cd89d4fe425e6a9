program_dep = declare_dependency(
  link_with: static_library('program',
    'build.c', 'code.c', 'fault.c', 'header-cache.c', 'program.c',
    'toolchain.c', 'tools.c', 'toolchain-c.c', 'toolchain-java.c', 'toolchain-python.c',
    dependencies: base_dep,
  ),
  dependencies: base_dep,
)

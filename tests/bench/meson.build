bench_grids = static_library('bench-grids', 'grids.c', dependencies: [generate_dep, support_dep])

executable('race', 'race.c', 'libtcod.c', 'python.c',
  c_args: '-DPEERS_SCRIPT="@0@"'.format(meson.current_source_dir() / 'peers.py'),
  link_with: [
    bench_grids,
    static_library('textbook', 'textbook.c',
      dependencies: grid_dep,
      override_options: ['optimization=2'],
    ),
  ],
  dependencies: [search_dep, dependency('libtcod', include_type: 'system')],
)

bench_dep = declare_dependency(
  link_with: static_library('bench-grids', 'grids.c', 'rounds.c',
    dependencies: [formats_dep, generate_dep, search_dep, support_dep]),
  dependencies: [generate_dep, search_dep],
)

executable('race', 'race.c', 'libtcod.c', 'python.c',
  c_args: '-DPEERS_SCRIPT="@0@"'.format(meson.current_source_dir() / 'peers.py'),
  link_with: static_library('textbook', 'textbook.c',
    dependencies: grid_dep,
    override_options: ['optimization=2'],
  ),
  dependencies: [bench_dep, dependency('libtcod', include_type: 'system')],
)
plain_rules = static_library('plain-rules', 'plain-rules.c',
  dependencies: grid_dep,
  override_options: ['optimization=2'],
)
executable('rules', 'rules.c', link_with: plain_rules, dependencies: bench_dep)
executable('algorithms', 'algorithms.c', link_with: plain_rules, dependencies: bench_dep)
executable('jumps', 'jumps.c', dependencies: [bench_dep, generate_dep])
executable('replay', 'replay.c', dependencies: bench_dep)
executable('readers', 'readers.c',
  link_with: formats_helpers,
  dependencies: [bench_dep, formats_dep, generate_dep, support_dep],
)
executable('peak', 'peak.c', dependencies: glib)
executable('blind-spots', 'blind-spots.c', dependencies: judge_dep)

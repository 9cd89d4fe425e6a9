judge_uses = [grid_dep, search_dep, generate_dep, gio]

judge_dep = declare_dependency(
  link_with: static_library('judge',
    'problem.c', 'rules.c', 'scanner.c', 'read.c', 'write.c',
    'compare.c', 'paths.c', 'values.c',
    'count-paths.c', 'fill.c', 'knight.c', 'labyrinth.c', 'nearest.c', 'rooms.c', 'route.c',
    'shortest.c',
    'cases.c', 'check.c', 'crash.c', 'excerpt.c', 'shrink.c',
    'leftovers.c', 'process.c', 'program.c',
    dependencies: judge_uses,
  ),
  dependencies: judge_uses,
)

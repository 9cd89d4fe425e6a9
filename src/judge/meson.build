judge_uses = [grid_dep, search_dep, generate_dep, program_dep]
judge_sources = files(
  'cases.c', 'compare.c', 'excerpt.c', 'input.c', 'paths.c', 'problem.c', 'read.c', 'rules.c',
  'scanner.c', 'shrink.c', 'values.c', 'write.c',
  'count-paths.c', 'fill.c', 'knight.c', 'labyrinth.c', 'nearest.c', 'rooms.c', 'route.c',
  'shortest.c',
)

subdir('check')

judge_dep = declare_dependency(
  link_with: static_library('judge', judge_sources, dependencies: judge_uses),
  dependencies: judge_uses,
)

search_dep = declare_dependency(
  link_with: static_library('search',
    'grid-space.c', 'space.c',
    'listing.c', 'moment.c', 'overview.c', 'result.c', 'search.c', 'workspace.c',
    'blank.c', 'board.c', 'pacer.c', 'replay.c', 'run.c',
    'bfs.c', 'bfs-replay.c', 'bfs-tuned.c',
    'dfs.c', 'dfs-replay.c',
    'backtrack.c', 'backtrack-replay.c', 'checkpoints.c', 'walk.c', 'walk-small.c',
    'best-first.c', 'best-first-replay.c', 'estimate.c', 'heap.c', 'lanes.c',
    'labels.c', 'regions.c',
    dependencies: grid_dep,
  ),
  dependencies: grid_dep,
)

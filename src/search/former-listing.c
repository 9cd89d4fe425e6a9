#include "search/listing.h"

#include "search/engine.h"

extern const GwAlgorithm gw_dfs, gw_backtrack, gw_backtrack_pruned, gw_dijkstra, gw_astar,
    gw_greedy, gw_fill, gw_regions;

#define BEGIN GW_EVENT_BEGIN
#define ENTER GW_EVENT_ENTER
#define GOAL GW_EVENT_GOAL
#define RETURN GW_EVENT_RETURN
#define OUTSIDE (GW_EVENT_VERDICT << GW_VERDICT_OUTSIDE)
#define WALL (GW_EVENT_VERDICT << GW_VERDICT_WALL)
#define SEEN (GW_EVENT_VERDICT << GW_VERDICT_SEEN)
#define QUEUED (GW_EVENT_VERDICT << GW_VERDICT_QUEUED)
#define IMPROVED (GW_EVENT_VERDICT << GW_VERDICT_IMPROVED)
#define PRUNED (GW_EVENT_VERDICT << GW_VERDICT_PRUNED)
#define CALLED (GW_EVENT_VERDICT << GW_VERDICT_ENTERED)

/* clang-format off */

/* The loops over the moves, which each listing closes. */
#define RECURSIVE_MOVES \
  {"  for (int k = 0; k < n_moves; k++) {"}, \
  {"    int r = row + dr[k], c = col + dc[k];"}, \
  {"    if (!inside(r, c)) continue;", OUTSIDE}, \
  {"    if (wall[r][c]) continue;", WALL}, \
  {"    if (seen[r][c]) continue;", SEEN}
#define QUEUE_MOVES \
  {"    for (int k = 0; k < n_moves; k++) {"}, \
  {"      int r = at.r + dr[k], c = at.c + dc[k];"}, \
  {"      if (!inside(r, c)) continue;", OUTSIDE}, \
  {"      if (wall[r][c]) continue;", WALL}, \
  {"      if (seen[r][c]) continue;", SEEN}

#define FLOOD \
  {"void enqueue(int r, int c) {"}, \
  {"  seen[r][c] = true;"}, \
  {"  queue[tail++] = (Cell){r, c};"}, \
  {"}"}, \
  {""}, \
  {"void flood(void) {"}, \
  {"  while (head < tail) {"}, \
  {"    Cell at = queue[head++];", ENTER}, \
  QUEUE_MOVES, \
  {"      enqueue(r, c);", QUEUED}, \
  {"    }"}, \
  {"  }"}, \
  {"}"}, \
  {""}

#define CHEAPEST_FIRST(signature, push_start, push_next) \
  {signature}, \
  {"  cost[row][col] = 0;", BEGIN}, \
  {push_start, BEGIN}, \
  {"  while (!is_empty()) {"}, \
  {"    Cell at = pop_least();", ENTER}, \
  {"    if (seen[at.r][at.c]) continue;"}, \
  {"    seen[at.r][at.c] = true;", ENTER}, \
  {"    double here = cost[at.r][at.c];"}, \
  {"    if (goal[at.r][at.c]) return here;", GOAL}, \
  QUEUE_MOVES, \
  {"      double g = here + len[k] * weight[r][c];"}, \
  {"      if (g >= cost[r][c]) continue;", SEEN}, \
  {"      cost[r][c] = g;", QUEUED | IMPROVED}, \
  {push_next, QUEUED | IMPROVED}, \
  {"    }"}, \
  {"  }"}, \
  {"  return -1;"}, \
  {"}"}

static const GwListingLine bfs[] = {
  {"int bfs(int row, int col) {"},
  {"  seen[row][col] = true;", BEGIN},
  {"  queue[tail++] = (Cell){row, col, 0};", BEGIN},
  {"  if (goal[row][col]) return 0;"},
  {"  while (head < tail) {"},
  {"    Cell at = queue[head++];", ENTER},
  QUEUE_MOVES,
  {"      seen[r][c] = true;", QUEUED},
  {"      queue[tail++] = (Cell){r, c, at.dist + 1};", QUEUED},
  {"      if (goal[r][c]) return at.dist + 1;", GOAL},
  {"    }"},
  {"  }"},
  {"  return -1;"},
  {"}"},
  {NULL},
};

static const GwListingLine dfs[] = {
  {"int dfs(int row, int col, int depth) {", BEGIN},
  {"  seen[row][col] = true;", ENTER},
  {"  if (goal[row][col]) return depth;", GOAL},
  RECURSIVE_MOVES,
  {"    int found = dfs(r, c, depth + 1);", CALLED},
  {"    if (found >= 0) return found;"},
  {"  }"},
  {"  return -1;", RETURN},
  {"}"},
  {NULL},
};

static const GwListingLine backtrack[] = {
  {"void backtrack(int row, int col, int depth) {", BEGIN},
  {"  if (goal[row][col]) {", ENTER},
  {"    paths++;", GOAL},
  {"    if (depth < best) best = depth;", GOAL},
  {"    return;", GOAL},
  {"  }"},
  {"  seen[row][col] = true;", ENTER},
  RECURSIVE_MOVES,
  {"    backtrack(r, c, depth + 1);", CALLED},
  {"  }"},
  {"  seen[row][col] = false;", RETURN},
  {"}"},
  {NULL},
};

static const GwListingLine backtrack_pruned[] = {
  {"void pruned(int row, int col, int depth) {", BEGIN},
  {"  least[row][col] = depth;", ENTER},
  {"  if (goal[row][col]) {"},
  {"    best = depth;", GOAL},
  {"    return;", GOAL},
  {"  }"},
  {"  seen[row][col] = true;", ENTER},
  RECURSIVE_MOVES,
  {"    if (depth + 1 >= least[r][c]) continue;", PRUNED},
  {"    if (depth + 1 >= best) continue;", PRUNED},
  {"    pruned(r, c, depth + 1);", CALLED},
  {"  }"},
  {"  seen[row][col] = false;", RETURN},
  {"}"},
  {NULL},
};

static const GwListingLine dijkstra[] = {
  CHEAPEST_FIRST("double dijkstra(int row, int col) {",
                 "  push(row, col, 0);",
                 "      push(r, c, g);"),
  {NULL},
};

static const GwListingLine astar[] = {
  CHEAPEST_FIRST("double astar(int row, int col) {",
                 "  push(row, col, estimate(row, col));",
                 "      push(r, c, g + estimate(r, c));"),
  {NULL},
};

static const GwListingLine greedy[] = {
  {"double greedy(int row, int col) {"},
  {"  seen[row][col] = true;", BEGIN},
  {"  cost[row][col] = 0;", BEGIN},
  {"  push(row, col, estimate(row, col));", BEGIN},
  {"  while (!is_empty()) {"},
  {"    Cell at = pop_least();", ENTER},
  {"    double here = cost[at.r][at.c];"},
  {"    if (goal[at.r][at.c]) return here;", GOAL},
  QUEUE_MOVES,
  {"      seen[r][c] = true;", QUEUED},
  {"      cost[r][c] = here + len[k] * weight[r][c];", QUEUED},
  {"      push(r, c, estimate(r, c));", QUEUED},
  {"    }"},
  {"  }"},
  {"  return -1;"},
  {"}"},
  {NULL},
};

static const GwListingLine fill[] = {
  FLOOD,
  {"void fill(void) {"},
  {"  for (int r = 0; r < rows; r++)"},
  {"    for (int c = 0; c < cols; c++)"},
  {"      if (on_border(r, c) && !wall[r][c])", BEGIN},
  {"        enqueue(r, c);", BEGIN},
  {"  flood();"},
  {"  for (int r = 0; r < rows; r++)"},
  {"    for (int c = 0; c < cols; c++)"},
  {"      enclosed[r][c] ="},
  {"          !wall[r][c] && !seen[r][c];"},
  {"}"},
  {NULL},
};

static const GwListingLine regions[] = {
  FLOOD,
  {"int regions(void) {"},
  {"  int count = 0;", BEGIN},
  {"  for (int r = 0; r < rows; r++)"},
  {"    for (int c = 0; c < cols; c++)"},
  {"      if (!wall[r][c] && !seen[r][c]) {"},
  {"        count++;"},
  {"        enqueue(r, c);"},
  {"        flood();"},
  {"      }"},
  {"  return count;"},
  {"}"},
  {NULL},
};

/* clang-format on */

const GwListingLine *
gw_algorithm_get_listing(const GwAlgorithm *algorithm)
{
  static const struct {
    const GwAlgorithm *algorithm;
    const GwListingLine *lines;
  } listings[] = {
      {&gw_bfs, bfs},
      {&gw_dfs, dfs},
      {&gw_backtrack, backtrack},
      {&gw_backtrack_pruned, backtrack_pruned},
      {&gw_dijkstra, dijkstra},
      {&gw_astar, astar},
      {&gw_greedy, greedy},
      {&gw_fill, fill},
      {&gw_regions, regions},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(listings); i++)
    if (listings[i].algorithm == algorithm)
      return listings[i].lines;
  return &bfs[G_N_ELEMENTS(bfs) - 1];
}

/* The searches as a good textbook has them: int arrays, bounds checks, a binary heap, recursion. */
#include "peer.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
  int row, column, steps;
} Node;

typedef struct {
  double priority;
  int row, column;
} HeapNode;

static const int king_rows[] = {0, 1, 0, -1, 1, 1, -1, -1};
static const int king_columns[] = {1, 0, -1, 0, 1, -1, -1, 1};
static const int knight_rows[] = {-1, -1, 1, 1, 2, 2, -2, -2};
static const int knight_columns[] = {-2, 2, -2, 2, -1, 1, -1, 1};

static const char *algorithm;
static const GwScene *scene;
static int rows, columns, goal_row, goal_column;
static int *map, *weights, *marks, *distances;
static Node *queue;
static double *costs;
static HeapNode *heap;
static int heap_size, best;
static long long paths;

static inline gboolean
is_free(int row, int column)
{
  return row >= 0 && row < rows && column >= 0 && column < columns &&
         !map[row * columns + column] && !marks[row * columns + column];
}

static inline void
bfs(const int *row_moves, const int *column_moves, int n_moves)
{
  int head = 0, tail = 0;

  for (guint i = 0; i < scene->starts->len; i++) {
    GwCell start = gw_markers_get(scene->starts, i);
    if (is_free(start.row, start.column)) {
      marks[start.row * columns + start.column] = 1;
      distances[start.row * columns + start.column] = 0;
      queue[tail++] = (Node){start.row, start.column, 0};
    }
  }
  while (head < tail) {
    Node node = queue[head++];
    for (int move = 0; move < n_moves; move++) {
      int row = node.row + row_moves[move], column = node.column + column_moves[move];
      if (!is_free(row, column))
        continue;
      marks[row * columns + column] = 1;
      distances[row * columns + column] = node.steps + 1;
      queue[tail++] = (Node){row, column, node.steps + 1};
    }
  }
}

static void
dfs(int row, int column, int depth)
{
  marks[row * columns + column] = 1;
  distances[row * columns + column] = depth;
  for (int move = 0; move < 4; move++)
    if (is_free(row + king_rows[move], column + king_columns[move]))
      dfs(row + king_rows[move], column + king_columns[move], depth + 1);
}

static void
backtrack(int row, int column, int depth)
{
  if (row == goal_row && column == goal_column) {
    paths++;
    best = MIN(best, depth);
    return;
  }
  marks[row * columns + column] = 1;
  for (int move = 0; move < 4; move++)
    if (is_free(row + king_rows[move], column + king_columns[move]))
      backtrack(row + king_rows[move], column + king_columns[move], depth + 1);
  marks[row * columns + column] = 0;
}

static void
push(HeapNode node)
{
  int hole = heap_size++;

  for (; hole > 0 && node.priority < heap[(hole - 1) / 2].priority; hole = (hole - 1) / 2)
    heap[hole] = heap[(hole - 1) / 2];
  heap[hole] = node;
}

static HeapNode
pop(void)
{
  HeapNode top = heap[0], last = heap[--heap_size];
  int hole = 0;

  for (int child = 1; child < heap_size; hole = child, child = 2 * hole + 1) {
    if (child + 1 < heap_size && heap[child + 1].priority < heap[child].priority)
      child++;
    if (last.priority <= heap[child].priority)
      break;
    heap[hole] = heap[child];
  }
  heap[hole] = last;
  return top;
}

static inline double
estimate(int row, int column)
{
  int down = abs(row - goal_row), across = abs(column - goal_column);
  return MAX(down, across) + (G_SQRT2 - 1) * MIN(down, across);
}

/* 8-way, with no cutting of corners. */
static inline void
cheapest_first(GwCell start, gboolean estimates)
{
  for (int i = 0; i < rows * columns; i++)
    costs[i] = INFINITY;
  costs[start.row * columns + start.column] = 0;
  heap_size = 0;
  push((HeapNode){0, start.row, start.column});
  while (heap_size > 0) {
    HeapNode node = pop();
    int cell = node.row * columns + node.column;
    if (marks[cell])
      continue;
    marks[cell] = 1;
    if (estimates && node.row == goal_row && node.column == goal_column)
      return;
    for (int move = 0; move < 8; move++) {
      int row = node.row + king_rows[move], column = node.column + king_columns[move];
      if (!is_free(row, column) ||
          (move >= 4 && (map[row * columns + node.column] || map[node.row * columns + column])))
        continue;
      double cost =
          costs[cell] + (move < 4 ? 1 : G_SQRT2) * (weights ? weights[row * columns + column] : 1);
      if (cost < costs[row * columns + column]) {
        costs[row * columns + column] = cost;
        push((HeapNode){estimates ? cost + estimate(row, column) : cost, row, column});
      }
    }
  }
}

static void
allocate(void)
{
  gsize area = gw_grid_area(scene->grid);

  marks = g_new(int, area);
  distances = g_new(int, area);
  queue = g_new(Node, area);
  costs = g_new(double, area);
  heap = g_new(HeapNode, 4 * area);
}

static void
release(void)
{
  g_free(marks);
  g_free(distances);
  g_free(queue);
  g_free(costs);
  g_free(heap);
}

static gpointer
prepare(const char *name, const GwScene *problem)
{
  algorithm = name;
  scene = problem;
  rows = scene->grid->rows;
  columns = scene->grid->columns;
  if (scene->goals->len > 0) {
    goal_row = gw_markers_get(scene->goals, 0).row;
    goal_column = gw_markers_get(scene->goals, 0).column;
  }
  map = g_new(int, gw_grid_area(scene->grid));
  weights = gw_grid_has_costs(scene->grid) ? g_new(int, gw_grid_area(scene->grid)) : NULL;
  for (int i = 0; i < rows * columns; i++) {
    map[i] = gw_grid_is_wall(scene->grid, i / columns, i % columns);
    if (weights)
      weights[i] = gw_grid_get_cost(scene->grid, i / columns, i % columns);
  }
  allocate();
  return NULL;
}

static double
run(gpointer state)
{
  GwCell start = gw_markers_get(scene->starts, 0);
  double began = read_processor_clock();

  memset(marks, 0, gw_grid_area(scene->grid) * sizeof(int));
  paths = 0;
  best = G_MAXINT;
  if (g_str_equal(algorithm, "bfs") && scene->moves.count == 4)
    bfs(king_rows, king_columns, 4);
  else if (g_str_equal(algorithm, "bfs"))
    bfs(knight_rows, knight_columns, 8);
  else if (g_str_equal(algorithm, "dfs"))
    dfs(start.row, start.column, 0);
  else if (g_str_equal(algorithm, "backtrack"))
    backtrack(start.row, start.column, 0);
  else if (g_str_equal(algorithm, "dijkstra"))
    cheapest_first(start, FALSE);
  else
    cheapest_first(start, TRUE);
  return read_processor_clock() - began;
}

static double
run_cold(gpointer state)
{
  release();
  allocate();
  return run(state);
}

static void
finish(gpointer state, double *answer)
{
  if (g_str_equal(algorithm, "astar")) {
    answer[0] = costs[goal_row * columns + goal_column];
  } else if (g_str_equal(algorithm, "backtrack")) {
    answer[0] = (double)paths;
    answer[1] = best;
  } else {
    gboolean by_cost = g_str_equal(algorithm, "dijkstra");
    for (int i = 0; i < rows * columns; i++)
      answer[i] = !marks[i] ? -1 : by_cost ? costs[i] : distances[i];
  }
  release();
  g_free(map);
  g_free(weights);
}

const Peer textbook_peer = {"the textbook", prepare, run, finish};
const Peer cold_textbook_peer = {"the textbook, both on fresh memory", prepare, run_cold, finish};

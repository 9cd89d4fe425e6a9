#include "reference.h"

#include <string.h>

/* The index of the open cell that move @k leads to, or -1. */
static int
move_from(const GwGrid *grid, int index, int k)
{
  static const int rows[] = {0, 1, 0, -1}, columns[] = {1, 0, -1, 0};
  int row = index / grid->columns + rows[k], column = index % grid->columns + columns[k];

  return gw_grid_contains(grid, row, column) && !gw_grid_is_wall(grid, row, column)
             ? row * grid->columns + column
             : -1;
}

static void
spread(const GwGrid *grid, GwCell from, Numbers *distances, Numbers *order)
{
  int queue[MOST_CELLS] = {from.row * grid->columns + from.column};

  memset(distances, -1, sizeof *distances);
  memset(order, -1, sizeof *order);
  distances->of[queue[0]] = 0;
  for (int head = 0, tail = 1; head < tail; head++) {
    order->of[queue[head]] = head + 1;
    for (int k = 0; k < 4; k++) {
      int next = move_from(grid, queue[head], k);
      if (next >= 0 && distances->of[next] < 0) {
        distances->of[next] = distances->of[queue[head]] + 1;
        queue[tail++] = next;
      }
    }
  }
}

static void
descend(const GwGrid *grid, int index, Numbers *order, int *count)
{
  order->of[index] = ++*count;
  for (int k = 0; k < 4; k++)
    if (move_from(grid, index, k) >= 0 && order->of[move_from(grid, index, k)] < 0)
      descend(grid, move_from(grid, index, k), order, count);
}

Numbers
reference_distances(const GwGrid *grid, GwCell from)
{
  Numbers distances, order;

  spread(grid, from, &distances, &order);
  return distances;
}

Numbers
reference_order(const GwGrid *grid, GwCell from, gboolean depth_first)
{
  Numbers distances, order;

  spread(grid, from, &distances, &order);
  if (depth_first) {
    memset(&order, -1, sizeof order);
    descend(grid, from.row * grid->columns + from.column, &order, &(int){0});
  }
  return order;
}

gboolean
reference_is_enclosed(const GwGrid *grid, GwCell cell)
{
  Numbers distances = reference_distances(grid, cell);

  for (int i = 0; i < grid->rows * grid->columns; i++) {
    GwCell other = nth_cell(grid, i);
    if (distances.of[i] >= 0 &&
        (other.row % (grid->rows - 1) == 0 || other.column % (grid->columns - 1) == 0))
      return FALSE;
  }
  return !gw_grid_is_wall(grid, cell.row, cell.column);
}

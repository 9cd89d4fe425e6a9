#include "reference.h"

/* Only for the whole-number lengths and the estimate, which decide ties. */
#include "maze/search/estimate.h"

#define AT(array, cell) (self->array[reference_index(self, cell)])

static const GwMove *
end_of_moves(const Reference *self)
{
  return self->scene->moves.moves + self->scene->moves.count;
}

static void
end_frame(Reference *self)
{
  self->peak = MAX(self->peak, self->frontier_size);
  if (self->on_frame)
    self->on_frame(self, self->user_data);
  self->n_tries = 0;
}

static void
begin_step(Reference *self, GwCell cell, double distance)
{
  end_frame(self);
  self->step++;
  self->returns = 0;
  self->has_current = TRUE;
  self->current = cell;
  self->distance = distance;
  if (AT(ranks, cell) < 0)
    AT(ranks, cell) = ++self->n_ranked;
  AT(cells, cell).state = GW_CELL_ENTERED;
}

static gboolean
is_open(const Reference *self, GwCell cell)
{
  return !gw_grid_is_wall(self->scene->grid, cell.row, cell.column);
}

static gboolean
is_goal(const Reference *self, GwCell cell)
{
  return gw_markers_find(self->scene->goals, cell) >= 0;
}

/* Whether the marker at @index is an open start that was not listed before. */
static gboolean
is_start(const Reference *self, guint index)
{
  GwCell cell = gw_markers_get(self->scene->starts, index);
  return is_open(self, cell) && gw_markers_find(self->scene->starts, cell) == (int)index;
}

static void
add_try(Reference *self, const GwMove *move, GwTryOutcome outcome)
{
  self->tries[self->n_tries++] = (GwTry){move->row, move->column, outcome};
}

/* FALSE, with the outcome given, if the grid forbids the move or its target is entered. */
static gboolean
try_move(Reference *self, GwCell from, const GwMove *move, GwCell *to)
{
  *to = gw_cell(from.row + move->row, from.column + move->column);
  if (!gw_grid_contains(self->scene->grid, from.row + move->row, from.column + move->column))
    add_try(self, move, GW_TRY_OUTSIDE);
  else if (!gw_move_is_legal(move, self->scene->grid, from))
    add_try(self, move, GW_TRY_WALL);
  else if (AT(cells, *to).state == GW_CELL_ENTERED)
    add_try(self, move, GW_TRY_SEEN);
  else
    return TRUE;
  return FALSE;
}

static void
trace_best(Reference *self, GwCell cell)
{
  g_array_set_size(self->best, 0);
  g_array_prepend_val(self->best, cell);
  while (AT(cells, cell).has_parent) {
    cell = AT(cells, cell).parent;
    g_array_prepend_val(self->best, cell);
  }
}

/* Breadth-first */

static void
enqueue(Reference *self, GwCell cell, gint64 parent_index)
{
  GwEntry entry = {cell, 0, 0, parent_index};

  AT(cells, cell) = (GwCellInfo){GW_CELL_FRONTIER};
  if (parent_index >= 0) {
    entry.value = self->distance + 1;
    AT(cells, cell) = (GwCellInfo){GW_CELL_FRONTIER, entry.value, TRUE, self->current};
    AT(nearest_starts, cell) = AT(nearest_starts, self->current);
  }
  AT(distances, cell) = entry.value;
  g_array_append_val(self->entries, entry);
  self->frontier_size++;
}

/* TRUE if the search ends at @cell. */
static gboolean
queue_reaches_goal(Reference *self, GwCell cell)
{
  if (self->best->len > 0 || !is_goal(self, cell))
    return FALSE;
  if (!self->whole_grid) {
    begin_step(self, cell, AT(distances, cell));
    self->frontier_size--;
  }
  trace_best(self, cell);
  return !self->whole_grid;
}

static void
take_from_queue(Reference *self)
{
  GwEntry entry = g_array_index(self->entries, GwEntry, self->head);

  begin_step(self, entry.cell, entry.value);
  self->head++;
  self->frontier_size--;
}

/* TRUE if the search ends. */
static gboolean
queue_neighbours(Reference *self)
{
  GwCell next;

  for (const GwMove *move = self->scene->moves.moves; move < end_of_moves(self); move++) {
    if (!try_move(self, self->current, move, &next))
      continue;
    gboolean is_new = AT(cells, next).state == GW_CELL_UNREACHED;
    add_try(self, move, is_new ? GW_TRY_QUEUED : GW_TRY_SEEN);
    if (is_new)
      enqueue(self, next, (gint64)self->head - 1);
    if (is_new && queue_reaches_goal(self, next))
      return TRUE;
  }
  return FALSE;
}

/* TRUE if the search ends at a start. */
static gboolean
start_is_goal(Reference *self)
{
  for (guint i = 0; i < self->scene->starts->len; i++)
    if (is_start(self, i) && queue_reaches_goal(self, gw_markers_get(self->scene->starts, i)))
      return TRUE;
  return FALSE;
}

static void
bfs(Reference *self)
{
  for (guint i = 0; i < self->scene->starts->len; i++) {
    if (is_start(self, i)) {
      enqueue(self, gw_markers_get(self->scene->starts, i), -1);
      AT(nearest_starts, gw_markers_get(self->scene->starts, i)) = i;
    }
  }
  if (!self->whole_grid && start_is_goal(self))
    return;
  while (self->frontier_size > 0) {
    take_from_queue(self);
    if (self->step == 1)
      start_is_goal(self);
    if (queue_neighbours(self))
      return;
  }
}

/* Fill and regions */

/* Gives the cells queued from @first on a region's number, or -1, in place of their distances. */
static void
label_queued(Reference *self, gsize first, int label)
{
  for (gsize i = first; i < self->entries->len; i++) {
    GwCell cell = g_array_index(self->entries, GwEntry, i).cell;
    AT(cells, cell).value = label;
    AT(distances, cell) = -1;
  }
}

static void
flood(Reference *self, int label)
{
  while (self->frontier_size > 0) {
    gsize queued = self->entries->len;
    take_from_queue(self);
    queue_neighbours(self);
    label_queued(self, queued, label);
  }
}

static void
flood_region(Reference *self, GwCell first)
{
  GwRegion region = {first, first, first, 0};
  gsize head = self->head;

  begin_step(self, first, 0);
  enqueue(self, first, -1);
  AT(cells, first).state = GW_CELL_ENTERED;
  self->head++;
  self->frontier_size--;
  queue_neighbours(self);
  label_queued(self, head, self->regions->len);
  flood(self, self->regions->len);
  for (; head < self->head; head++, region.area++) {
    GwCell cell = g_array_index(self->entries, GwEntry, head).cell;
    region.top_left.column = MIN(region.top_left.column, cell.column);
    region.bottom_right = gw_cell(MAX(region.bottom_right.row, cell.row),
                                  MAX(region.bottom_right.column, cell.column));
  }
  g_array_append_val(self->regions, region);
}

static void
regions(Reference *self)
{
  for (int row = 0; row < self->scene->grid->rows; row++)
    for (int column = 0; column < self->scene->grid->columns; column++)
      if (is_open(self, gw_cell(row, column)) &&
          AT(cells, gw_cell(row, column)).state == GW_CELL_UNREACHED)
        flood_region(self, gw_cell(row, column));
}

static void
fill(Reference *self)
{
  const GwGrid *grid = self->scene->grid;

  for (int row = 0; row < grid->rows; row++)
    for (int column = 0; column < grid->columns; column++)
      if ((row == 0 || column == 0 || row == grid->rows - 1 || column == grid->columns - 1) &&
          is_open(self, gw_cell(row, column)))
        enqueue(self, gw_cell(row, column), -1);
  label_queued(self, 0, -1);
  flood(self, -1);

  /* The enclosed regions appear all at once, with no steps and no parents. */
  Reference unseen = *self;
  unseen.on_frame = NULL;
  regions(&unseen);
  g_array_set_size(self->entries, self->head);
  for (gsize i = 0; i < gw_grid_area(grid); i++)
    self->cells[i].has_parent &= self->cells[i].value < 0;
}

/* Depth-first */

static void
set_stack_height(Reference *self, guint height)
{
  g_array_set_size(self->trail, height);
  g_array_set_size(self->entries, height);
  self->frontier_size = height;
  self->has_current = height > 0;
}

static void
push(Reference *self, GwCell cell)
{
  guint depth = self->trail->len;
  GwCell parent = self->current;

  begin_step(self, cell, depth);
  set_stack_height(self, depth + 1);
  g_array_index(self->trail, GwCell, depth) = cell;
  g_array_index(self->entries, GwEntry, depth) = (GwEntry){cell, depth, 0, -1};
  AT(cells, cell).has_parent = depth > 0;
  AT(cells, cell).parent = parent;
  if (AT(distances, cell) < 0 || depth < AT(distances, cell))
    AT(distances, cell) = depth;
}

static void
pop(Reference *self)
{
  end_frame(self);
  self->returns++;
  set_stack_height(self, self->trail->len - 1);
  if (self->has_current)
    self->current = g_array_index(self->trail, GwCell, self->trail->len - 1);
}

/* TRUE if the search ends. */
static gboolean
dfs(Reference *self, GwCell cell)
{
  GwCell next;

  push(self, cell);
  AT(cells, cell).value = self->distance;
  if (self->best->len == 0 && is_goal(self, cell)) {
    trace_best(self, cell);
    if (!self->whole_grid)
      return TRUE;
  }
  for (const GwMove *move = self->scene->moves.moves; move < end_of_moves(self); move++) {
    if (try_move(self, cell, move, &next)) {
      add_try(self, move, GW_TRY_ENTERED);
      if (dfs(self, next))
        return TRUE;
    }
  }
  pop(self);
  return FALSE;
}

static gboolean
is_pruned(const Reference *self, GwCell cell)
{
  guint depth = self->trail->len;

  return self->paths < 0 && ((AT(distances, cell) >= 0 && depth >= AT(distances, cell)) ||
                             (self->best->len > 0 && depth >= self->best->len - 1));
}

static void
backtrack(Reference *self, GwCell cell)
{
  gboolean at_goal = is_goal(self, cell);
  GwCell next;

  self->gave_up = self->step == self->step_limit;
  if (self->gave_up)
    return;
  push(self, cell);
  AT(cells, cell).value = MAX(AT(cells, cell).value, 0) + 1;
  self->paths += at_goal && self->paths >= 0;
  if (at_goal && (self->best->len == 0 || self->trail->len < self->best->len))
    trace_best(self, cell);
  for (const GwMove *move = self->scene->moves.moves; move < end_of_moves(self); move++) {
    if (at_goal || !try_move(self, cell, move, &next))
      continue;
    add_try(self, move, is_pruned(self, next) ? GW_TRY_PRUNED : GW_TRY_ENTERED);
    if (!is_pruned(self, next))
      backtrack(self, next);
    if (self->gave_up)
      return;
  }
  pop(self);
  AT(cells, cell).state = GW_CELL_UNMARKED;
  AT(cells, cell).has_parent = FALSE;
}

static void
depth_first(Reference *self, gboolean backtracks)
{
  gboolean has_goal = FALSE;

  for (guint i = 0; i < self->scene->goals->len; i++)
    has_goal |= is_open(self, gw_markers_get(self->scene->goals, i));
  for (guint i = 0; i < self->scene->starts->len && !self->gave_up; i++) {
    GwCell start = gw_markers_get(self->scene->starts, i);
    if (!is_start(self, i))
      continue;
    if (backtracks && has_goal && !is_pruned(self, start))
      backtrack(self, start);
    if (!backtracks && AT(cells, start).state == GW_CELL_UNREACHED && dfs(self, start))
      return;
  }
}

/* Best-first */

typedef struct {
  gboolean heeds_cost, newest_first;
  GwEstimate estimate;
  double *units; /* each cell's cost */
} Ranking;

/* Keeps the entries sorted, one for each waiting cell. */
static void
offer(Reference *self, const Ranking *ranking, GwCell cell, double units)
{
  double priority = (ranking->heeds_cost ? units : 0) +
                    gw_estimate_get(&ranking->estimate, cell.row, cell.column);
  GwEntry entry = {cell, units / GW_STRAIGHT_UNITS, priority / GW_STRAIGHT_UNITS, -1};
  guint place = 0;

  for (guint i = 0; i < self->entries->len; i++)
    if (gw_cell_equal(g_array_index(self->entries, GwEntry, i).cell, cell))
      g_array_remove_index(self->entries, i);
  for (guint i = 0; i < self->entries->len; i++) {
    double other = g_array_index(self->entries, GwEntry, i).priority;
    place += ranking->newest_first ? other < entry.priority : other <= entry.priority;
  }
  g_array_insert_val(self->entries, place, entry);
  self->frontier_size = self->entries->len;
  ranking->units[reference_index(self, cell)] = units;
  AT(cells, cell) = (GwCellInfo){GW_CELL_FRONTIER, entry.value, self->has_current, self->current};
}

static void
offer_neighbours(Reference *self, const Ranking *ranking)
{
  GwCell next;

  for (const GwMove *move = self->scene->moves.moves; move < end_of_moves(self); move++) {
    if (!try_move(self, self->current, move, &next))
      continue;
    double units =
        ranking->units[reference_index(self, self->current)] +
        gw_move_measure(move) * gw_grid_get_cost(self->scene->grid, next.row, next.column);
    gboolean is_new = AT(cells, next).state == GW_CELL_UNREACHED;
    if (is_new || (ranking->heeds_cost && units < ranking->units[reference_index(self, next)])) {
      add_try(self, move, is_new ? GW_TRY_QUEUED : GW_TRY_IMPROVED);
      offer(self, ranking, next, units);
      AT(nearest_starts, next) = AT(nearest_starts, self->current);
    } else {
      add_try(self, move, GW_TRY_SEEN);
    }
  }
}

static void
best_first(Reference *self, gboolean heeds_cost, gboolean estimates)
{
  g_autofree double *units = g_new0(double, gw_grid_area(self->scene->grid));
  Ranking ranking = {heeds_cost, estimates,
                     estimates ? gw_estimate_make(self->scene) : (GwEstimate){0}, units};

  for (guint i = 0; i < self->scene->starts->len; i++) {
    if (is_start(self, i)) {
      offer(self, &ranking, gw_markers_get(self->scene->starts, i), 0);
      AT(nearest_starts, gw_markers_get(self->scene->starts, i)) = i;
    }
  }
  while (self->entries->len > 0) {
    GwEntry entry = g_array_index(self->entries, GwEntry, 0);
    begin_step(self, entry.cell, entry.value);
    g_array_remove_index(self->entries, 0);
    self->frontier_size--;
    AT(distances, entry.cell) = entry.value;
    if (self->best->len == 0 && is_goal(self, entry.cell)) {
      trace_best(self, entry.cell);
      if (!self->whole_grid)
        return;
    }
    offer_neighbours(self, &ranking);
  }
}

static void
label(Reference *self, gboolean from_border)
{
  const GwScene *scene = self->scene;
  g_autoptr(GwScene) bare = gw_scene_new(gw_grid_copy(scene->grid));

  if (gw_move_set_joins_corners(&scene->moves))
    bare->moves = gw_move_set_named("8-cut");
  self->scene = bare;
  if (from_border)
    fill(self);
  else
    regions(self);
  self->scene = scene;
}

void
reference_run(Reference *self, const char *algorithm)
{
  gsize area = gw_grid_area(self->scene->grid);

  self->trail = g_array_new(FALSE, FALSE, sizeof(GwCell));
  self->best = g_array_new(FALSE, FALSE, sizeof(GwCell));
  self->entries = g_array_new(FALSE, FALSE, sizeof(GwEntry));
  self->regions = g_array_new(FALSE, FALSE, sizeof(GwRegion));
  self->cells = g_new0(GwCellInfo, area);
  self->distances = g_new(double, area);
  self->nearest_starts = g_new0(int, area);
  self->ranks = g_new(int, area);
  for (gsize i = 0; i < area; i++)
    self->cells[i].value = self->distances[i] = self->ranks[i] = -1;
  self->paths = g_str_equal(algorithm, "backtrack") ? 0 : -1;

  if (g_str_has_prefix(algorithm, "bfs"))
    bfs(self);
  else if (g_str_equal(algorithm, "dfs") || g_str_has_prefix(algorithm, "backtrack"))
    depth_first(self, algorithm[0] == 'b');
  else if (g_str_equal(algorithm, "dijkstra") || g_str_equal(algorithm, "astar") ||
           g_str_equal(algorithm, "zero-one"))
    best_first(self, TRUE, algorithm[0] == 'a');
  else if (g_str_equal(algorithm, "greedy"))
    best_first(self, FALSE, TRUE);
  else if (g_str_equal(algorithm, "fill") || g_str_equal(algorithm, "regions"))
    label(self, algorithm[0] == 'f');
  else
    g_error("%s has no reference", algorithm);
  self->finished = !self->gave_up;
  if (self->finished)
    end_frame(self);
}

void
reference_clear(Reference *self)
{
  g_array_unref(self->trail);
  g_array_unref(self->best);
  g_array_unref(self->entries);
  g_array_unref(self->regions);
  g_free(self->cells);
  g_free(self->distances);
  g_free(self->nearest_starts);
  g_free(self->ranks);
}

#include "grid/grid.h"

#include "base/memory.h"

#include <glib/gi18n.h>
#include <string.h>

static int
count_chunks(const GwGrid *grid)
{
  return (grid->rows + GW_CHUNK_ROWS - 1) / GW_CHUNK_ROWS;
}

static gsize
chunk_cells(const GwGrid *grid)
{
  return (gsize)GW_CHUNK_ROWS * grid->columns;
}

static GwChunk *
chunk_new(gsize size, GError **error)
{
  GwChunk *chunk = gw_alloc(1, sizeof(GwChunk) + size, error);
  if (chunk)
    g_atomic_ref_count_init(&chunk->references);
  return chunk;
}

static GwChunk *
chunk_ref(GwChunk *chunk)
{
  g_atomic_ref_count_inc(&chunk->references);
  return chunk;
}

static void
chunk_unref(GwChunk *chunk)
{
  if (chunk && g_atomic_ref_count_dec(&chunk->references))
    g_free(chunk);
}

static gboolean
chunks_unshare(GwChunk **chunks, int first_row, int last_row, gsize size, GError **error)
{
  for (int i = first_row / GW_CHUNK_ROWS; i <= last_row / GW_CHUNK_ROWS; i++) {
    if (g_atomic_ref_count_compare(&chunks[i]->references, 1))
      continue;
    GwChunk *own = chunk_new(size, error);
    if (!own)
      return FALSE;
    memcpy(own->bytes, chunks[i]->bytes, size);
    chunk_unref(chunks[i]);
    chunks[i] = own;
  }
  return TRUE;
}

static GwChunk **
chunks_copy(GwChunk **chunks, int count)
{
  if (!chunks)
    return NULL;
  GwChunk **copy = g_new(GwChunk *, count);
  for (int i = 0; i < count; i++)
    copy[i] = chunk_ref(chunks[i]);
  return copy;
}

static void
chunks_free(GwChunk **chunks, int count)
{
  for (int i = 0; chunks && i < count; i++)
    chunk_unref(chunks[i]);
  g_free(chunks);
}

gboolean
gw_grid_check_size(gint64 rows, gint64 columns, GError **error)
{
  if (rows < 1 || columns < 1) {
    g_set_error_literal(error, GW_ERROR, GW_ERROR_INVALID,
                        _("A grid needs at least one row and one column"));
    return FALSE;
  }
  if (rows > GW_MAX_SIDE || columns > GW_MAX_SIDE || rows * columns > GW_MAX_CELLS) {
    g_set_error(error, GW_ERROR, GW_ERROR_TOO_LARGE,
                _("%lld × %lld is too large: the limits are %d cells a side and %d in all"),
                (long long)rows, (long long)columns, GW_MAX_SIDE, GW_MAX_CELLS);
    return FALSE;
  }
  return TRUE;
}

GwGrid *
gw_grid_new(gint64 rows, gint64 columns, GError **error)
{
  if (!gw_grid_check_size(rows, columns, error))
    return NULL;

  g_autoptr(GwGrid) grid = g_new0(GwGrid, 1);
  grid->rows = rows;
  grid->columns = columns;
  grid->cells = g_new0(GwChunk *, count_chunks(grid));
  for (int i = 0; i < count_chunks(grid); i++) {
    grid->cells[i] = chunk_new(chunk_cells(grid), error);
    if (!grid->cells[i])
      return NULL;
  }
  return g_steal_pointer(&grid);
}

GwGrid *
gw_grid_copy(const GwGrid *grid)
{
  GwGrid *copy = g_memdup2(grid, sizeof *grid);
  copy->cells = chunks_copy(grid->cells, count_chunks(grid));
  copy->costs = chunks_copy(grid->costs, count_chunks(grid));
  return copy;
}

void
gw_grid_free(GwGrid *grid)
{
  if (!grid)
    return;
  chunks_free(grid->cells, count_chunks(grid));
  chunks_free(grid->costs, count_chunks(grid));
  g_free(grid);
}

gboolean
gw_grid_reserve_cells(GwGrid *grid, int first_row, int last_row, GError **error)
{
  return chunks_unshare(grid->cells, first_row, last_row, chunk_cells(grid), error);
}

/* Every row starts out sharing one chunk of ones, so the first dab of cost is cheap. */
static gboolean
add_costs(GwGrid *grid, GError **error)
{
  GwChunk *ones = chunk_new(chunk_cells(grid) * sizeof(guint16), error);
  if (!ones)
    return FALSE;
  for (gsize i = 0; i < chunk_cells(grid); i++)
    ((guint16 *)ones->bytes)[i] = 1;
  grid->costs = g_new(GwChunk *, count_chunks(grid));
  grid->costs[0] = ones;
  for (int i = 1; i < count_chunks(grid); i++)
    grid->costs[i] = chunk_ref(ones);
  return TRUE;
}

gboolean
gw_grid_reserve_costs(GwGrid *grid, int first_row, int last_row, GError **error)
{
  return (grid->costs || add_costs(grid, error)) &&
         chunks_unshare(grid->costs, first_row, last_row, chunk_cells(grid) * sizeof(guint16),
                        error);
}

guint8 *
gw_grid_edit_row(GwGrid *grid, int row)
{
  if (!gw_grid_reserve_cells(grid, row, row, NULL))
    g_error("No memory for a row of cells");
  return (guint8 *)gw_grid_row(grid, row);
}

guint16 *
gw_grid_edit_cost_row(GwGrid *grid, int row)
{
  if (!gw_grid_reserve_costs(grid, row, row, NULL))
    g_error("No memory for a row of costs");
  return (guint16 *)gw_grid_cost_row(grid, row);
}

void
gw_grid_set_wall(GwGrid *grid, int row, int column, gboolean wall)
{
  g_return_if_fail(gw_grid_contains(grid, row, column));
  if (gw_grid_is_wall(grid, row, column) == !!wall)
    return;
  guint8 *cell = gw_grid_edit_row(grid, row) + column;
  *cell = (*cell ^ GW_WALL) & ~GW_TERRAIN;
}

void
gw_grid_set_cost(GwGrid *grid, int row, int column, int cost)
{
  g_return_if_fail(gw_grid_contains(grid, row, column) && cost >= 1 && cost <= GW_MAX_COST);
  if (gw_grid_get_cost(grid, row, column) != cost)
    gw_grid_edit_cost_row(grid, row)[column] = cost;
}

void
gw_grid_drop_costs(GwGrid *grid)
{
  chunks_free(g_steal_pointer(&grid->costs), count_chunks(grid));
}

gboolean
gw_grid_is_weighted(const GwGrid *grid)
{
  for (int row = 0; grid->costs && row < grid->rows; row++) {
    const guint16 *costs = gw_grid_cost_row(grid, row);
    guint16 all = 1;
    for (int column = 0; column < grid->columns; column++)
      all |= costs[column];
    if (all != 1)
      return TRUE;
  }
  return FALSE;
}

static gboolean
rows_equal(const GwGrid *grid, const GwGrid *other, int row)
{
  const guint8 *cells = gw_grid_row(grid, row), *other_cells = gw_grid_row(other, row);
  guint8 difference = 0;

  for (int column = 0; column < grid->columns; column++)
    difference |= cells[column] ^ other_cells[column];
  if (difference & GW_WALL_FLAGS)
    return FALSE;
  for (int column = 0; (grid->costs || other->costs) && column < grid->columns; column++)
    if (gw_grid_get_cost(grid, row, column) != gw_grid_get_cost(other, row, column))
      return FALSE;
  return TRUE;
}

gboolean
gw_grid_equal(const GwGrid *grid, const GwGrid *other)
{
  if (grid->rows != other->rows || grid->columns != other->columns || !grid->thin != !other->thin)
    return FALSE;
  for (int row = 0; row < grid->rows; row++)
    if (!gw_grid_shares_row(grid, other, row) && !rows_equal(grid, other, row))
      return FALSE;
  return TRUE;
}

static GwChunk *
chunk_at(const GwGrid *grid, GwChunk **chunks, int index)
{
  return chunks && index < count_chunks(grid) ? chunks[index] : NULL;
}

gboolean
gw_grid_shares_row(const GwGrid *grid, const GwGrid *other, int row)
{
  int i = row / GW_CHUNK_ROWS;
  return chunk_at(grid, grid->cells, i) == chunk_at(other, other->cells, i) &&
         chunk_at(grid, grid->costs, i) == chunk_at(other, other->costs, i);
}

gsize
gw_grid_unshared_bytes(const GwGrid *grid, const GwGrid *other)
{
  gsize bytes = 0;
  for (int i = 0; i < count_chunks(grid); i++) {
    bytes += 2 * sizeof(GwChunk *);
    if (grid->cells[i] != chunk_at(other, other->cells, i))
      bytes += chunk_cells(grid);
    if (grid->costs && grid->costs[i] != chunk_at(other, other->costs, i))
      bytes += chunk_cells(grid) * sizeof(guint16);
  }
  return bytes;
}

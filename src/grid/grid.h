/* A rectangle of cells, counted from 0, with walls and costs.
 *
 * Rows live in shared chunks that are copied on write, so a copy costs only pointers. Each GwGrid
 * has one owner; any number of threads may read one that nobody writes, and each copy may be
 * written on its own thread. */
#pragma once

#include "base/error.h"

#define GW_MAX_SIDE 65535
#define GW_MAX_CELLS (16384 * 16384)
#define GW_MAX_COST 65535
#define GW_CHUNK_ROWS 8

typedef struct {
  guint16 row, column;
} GwCell;

/* The bits of a cell's byte. */
enum {
  GW_WALL = 1 << 0,
  GW_WALL_RIGHT = 1 << 1, /* only on a thin-walled grid, and never in its last column */
  GW_WALL_BELOW = 1 << 2, /* likewise, and never in its last row */
  GW_WALL_FLAGS = GW_WALL | GW_WALL_RIGHT | GW_WALL_BELOW,
  /* Which of its format's symbols an imported cell had. Editing the cell clears it. */
  GW_TERRAIN_SHIFT = 4,
  GW_TERRAIN = 7 << GW_TERRAIN_SHIFT,
};

typedef struct {
  gatomicrefcount references;
  _Alignas(16) guint8 bytes[];
} GwChunk;

typedef struct {
  int rows, columns;
  gboolean thin; /* walls lie between cells; the outer border is always closed */
  /*< private >*/
  GwChunk **cells;
  GwChunk **costs; /* NULL until a cost is set */
} GwGrid;

/* Refuses a size below 1 or past the limits. */
gboolean gw_grid_check_size(gint64 rows, gint64 columns, GError **error);

/* All floor. */
GwGrid *gw_grid_new(gint64 rows, gint64 columns, GError **error);
GwGrid *gw_grid_copy(const GwGrid *grid);
void gw_grid_free(GwGrid *grid);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwGrid, gw_grid_free)

/* The writers below copy a shared chunk as they reach it, and abort if memory runs out. These two
 * make those copies beforehand and can fail, so call them before writing many rows of a copy, or
 * many rows of costs. */
gboolean gw_grid_reserve_cells(GwGrid *grid, int first_row, int last_row, GError **error);
gboolean gw_grid_reserve_costs(GwGrid *grid, int first_row, int last_row, GError **error);

guint8 *gw_grid_edit_row(GwGrid *grid, int row);
guint16 *gw_grid_edit_cost_row(GwGrid *grid, int row);
void gw_grid_set_wall(GwGrid *grid, int row, int column, gboolean wall);
void gw_grid_set_cost(GwGrid *grid, int row, int column, int cost);
void gw_grid_drop_costs(GwGrid *grid);

/* Whether any cell costs more than 1. May read every cell. */
gboolean gw_grid_is_weighted(const GwGrid *grid);

/* Same size, walls and costs. */
gboolean gw_grid_equal(const GwGrid *grid, const GwGrid *other);

/* TRUE if the row is certainly the same in both, costs included, because they share its memory. */
gboolean gw_grid_shares_row(const GwGrid *grid, const GwGrid *other, int row);

/* The memory that @grid holds and @other does not. */
gsize gw_grid_unshared_bytes(const GwGrid *grid, const GwGrid *other);

static inline GwCell
gw_cell(int row, int column)
{
  return (GwCell){(guint16)row, (guint16)column};
}

static inline gboolean
gw_cell_equal(GwCell cell, GwCell other)
{
  return cell.row == other.row && cell.column == other.column;
}

static inline gsize
gw_grid_area(const GwGrid *grid)
{
  return (gsize)grid->rows * grid->columns;
}

static inline gboolean
gw_grid_contains(const GwGrid *grid, gint64 row, gint64 column)
{
  return row >= 0 && row < grid->rows && column >= 0 && column < grid->columns;
}

static inline const guint8 *
gw_grid_row(const GwGrid *grid, int row)
{
  return grid->cells[row / GW_CHUNK_ROWS]->bytes + (gsize)(row % GW_CHUNK_ROWS) * grid->columns;
}

/* FALSE means that every cell costs 1; TRUE that some may not. */
static inline gboolean
gw_grid_has_costs(const GwGrid *grid)
{
  return grid->costs != NULL;
}

/* Only if gw_grid_has_costs(). */
static inline const guint16 *
gw_grid_cost_row(const GwGrid *grid, int row)
{
  const guint16 *chunk = (const guint16 *)grid->costs[row / GW_CHUNK_ROWS]->bytes;
  return chunk + (gsize)(row % GW_CHUNK_ROWS) * grid->columns;
}

static inline gboolean
gw_grid_is_wall(const GwGrid *grid, int row, int column)
{
  return gw_grid_row(grid, row)[column] & GW_WALL;
}

static inline int
gw_grid_get_cost(const GwGrid *grid, int row, int column)
{
  return gw_grid_has_costs(grid) ? gw_grid_cost_row(grid, row)[column] : 1;
}

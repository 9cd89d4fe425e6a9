/* The parts that inputs are made of, read and written. Private to this folder. */
#pragma once

#include "grid/scene.h"
#include "judge/scanner.h"

typedef enum {
  GW_CELL_START,
  GW_CELL_GOAL,
  GW_CELL_QUERY,
  GW_CELL_WALL,
} GwCellRole;

/* "n m", or just "n" if @square. Returns an empty scene of that size. */
GwScene *gw_read_size(GwScanner *scanner, gboolean square, GError **error);

/* @count times "row column", each added to @scene as @role says. */
gboolean gw_read_cells(GwScanner *scanner, GwScene *scene, GwCellRole role, int count,
                       GError **error);

/* A 0 or 1 for every cell. */
gboolean gw_read_matrix(GwScanner *scanner, GwGrid *grid, GError **error);

/* "n m" and rows of '.' and '#', with one 'A' and one 'B' if @with_markers. */
GwScene *gw_read_map(GwScanner *scanner, gboolean with_markers, GError **error);

/* "n m", a matrix, a start and a goal. */
GwScene *gw_read_maze(GwScanner *scanner, GError **error);
extern const char gw_maze_description[], gw_maze_example[];

/* "row column", and then @after. */
void gw_write_cell(GString *text, GwCell cell, char after);
void gw_write_matrix(GString *text, const GwGrid *grid);
void gw_write_map(GString *text, const GwScene *scene, gboolean with_markers);
void gw_write_maze(const GwScene *scene, GString *text);

/* The start and the goal, on one line. */
void gw_write_ends(GString *text, const GwScene *scene);

/* As "%-*lld" would, but much faster, and then @after. */
void gw_write_number(GString *text, gint64 number, int width, char after);

#include "judge/parts.h"

#include <glib/gi18n.h>

GwScene *
gw_read_size(GwScanner *scanner, gboolean square, GError **error)
{
  g_autoptr(GError) too_large = NULL;
  GwScanner ahead = *scanner;
  int rows, columns;

  if (!gw_scanner_read_number(scanner, N_("Number of rows"), 1, scanner->max_side, &rows, error))
    return NULL;
  columns = rows;
  if (!square && !gw_scanner_read_number(scanner, N_("Number of columns"), 1, scanner->max_side,
                                         &columns, error))
    return NULL;
  if (gw_grid_check_size(rows, columns, &too_large))
    return gw_scene_new_empty(rows, columns, error);
  gw_scanner_fail(scanner, gw_scanner_next(&ahead).text, error, "%s", too_large->message);
  return NULL;
}

gboolean
gw_read_cells(GwScanner *scanner, GwScene *scene, GwCellRole role, int count, GError **error)
{
  static const char *const labels[][2] = {
      [GW_CELL_START] = {N_("Row of a start"), N_("Column of a start")},
      [GW_CELL_GOAL] = {N_("Row of the goal"), N_("Column of the goal")},
      [GW_CELL_QUERY] = {N_("Row of a query"), N_("Column of a query")},
      [GW_CELL_WALL] = {N_("Row of a wall"), N_("Column of a wall")},
  };

  for (int i = 0; i < count; i++) {
    int row, column;
    if (!gw_scanner_read_number(scanner, labels[role][0], 1, scene->grid->rows, &row, error) ||
        !gw_scanner_read_number(scanner, labels[role][1], 1, scene->grid->columns, &column, error))
      return FALSE;
    if (role == GW_CELL_WALL)
      gw_grid_set_wall(scene->grid, row - 1, column - 1, TRUE);
    else
      gw_markers_add(role == GW_CELL_START ? scene->starts : scene->goals,
                     gw_cell(row - 1, column - 1));
  }
  return TRUE;
}

static gboolean
refuse_cell(GwScanner *scanner, const GwGrid *grid, int row, int column, GError **error)
{
  const char *after_last = scanner->next;
  GwToken token = gw_scanner_next(scanner);
  g_autofree char *shown = gw_token_show(token);

  if (token.length == 0)
    return gw_scanner_fail(scanner, after_last, error,
                           _("The input ends before row %d, column %d of its %d × %d grid"),
                           row + 1, column + 1, grid->rows, grid->columns);
  return gw_scanner_fail(
      scanner, token.text, error,
      _("Row %d, column %d is “%s”; each cell must be 0 or 1, with spaces between them"), row + 1,
      column + 1, shown);
}

gboolean
gw_read_matrix(GwScanner *scanner, GwGrid *grid, GError **error)
{
  for (int row = 0; row < grid->rows; row++) {
    guint8 *cells = gw_grid_edit_row(grid, row);
    for (int column = 0; column < grid->columns; column++) {
      GwScanner before = *scanner;
      GwToken token = gw_scanner_next(scanner);
      if (token.length != 1 || (*token.text != '0' && *token.text != '1'))
        return refuse_cell(&before, grid, row, column, error);
      cells[column] = *token.text == '1' ? GW_WALL : 0;
    }
  }
  return TRUE;
}

static gboolean
read_symbol(GwScanner *scanner, GwScene *scene, GwCell cell, gboolean with_markers, GError **error)
{
  const char *symbol = scanner->next;

  if (*symbol == '#') {
    gw_grid_set_wall(scene->grid, cell.row, cell.column, TRUE);
  } else if (with_markers && (*symbol == 'A' || *symbol == 'B')) {
    GArray *markers = *symbol == 'A' ? scene->starts : scene->goals;
    if (markers->len > 0)
      return gw_scanner_fail(scanner, symbol, error,
                             _("This is a second “%c”; the map must have exactly one"), *symbol);
    gw_markers_add(markers, cell);
  } else if (*symbol != '.') {
    g_autofree char *shown = gw_token_show((GwToken){symbol, g_utf8_next_char(symbol) - symbol});
    return gw_scanner_fail(scanner, symbol, error,
                           _("“%s” is not a cell of this map; use only these: %s"), shown,
                           with_markers ? ". # A B" : ". #");
  }
  scanner->next++;
  return TRUE;
}

/* Spaces may part the cells, but a row ends with its line, so that a short one is blamed itself. */
static gboolean
read_map_row(GwScanner *scanner, GwScene *scene, int row, gboolean with_markers, GError **error)
{
  const GwGrid *grid = scene->grid;

  for (int column = 0; column < grid->columns; column++) {
    GwScanner before = *scanner;
    gboolean line_break = gw_scanner_skip_blanks(scanner), ended = scanner->next == scanner->end;
    if (column == 0 && ended)
      return refuse_cell(&before, grid, row, column, error);
    if (column > 0 && (ended || line_break))
      return gw_scanner_fail(scanner, before.next, error,
                             _("Row %d is too short: its length is %d, and the first line says %d"),
                             row + 1, column, grid->columns);
    if (!read_symbol(scanner, scene, gw_cell(row, column), with_markers, error))
      return FALSE;
  }

  GwScanner ahead = *scanner;
  GwToken rest = gw_scanner_next(&ahead);
  if (rest.length > 0 && rest.text == scanner->next)
    return gw_scanner_fail(scanner, rest.text, error,
                           _("Row %d is too long: the first line says that its length is %d"),
                           row + 1, grid->columns);
  return TRUE;
}

GwScene *
gw_read_map(GwScanner *scanner, gboolean with_markers, GError **error)
{
  g_autoptr(GwScene) scene = gw_read_size(scanner, FALSE, error);

  if (!scene)
    return NULL;
  for (int row = 0; row < scene->grid->rows; row++)
    if (!read_map_row(scanner, scene, row, with_markers, error))
      return NULL;
  if (with_markers && (scene->starts->len == 0 || scene->goals->len == 0)) {
    gw_scanner_fail(scanner, scanner->next, error,
                    _("The map has no “%c”; it must have exactly one"),
                    scene->starts->len == 0 ? 'A' : 'B');
    return NULL;
  }
  return g_steal_pointer(&scene);
}

const char gw_maze_description[] = N_(
    "The numbers of rows and columns, the cells (0 is open and 1 is a wall), then the row and column of the start and of the goal.");
const char gw_maze_example[] = "4 5\n0 0 0 1 0\n1 1 0 1 0\n0 0 0 0 0\n0 1 1 0 1\n1 1 1 5\n";

GwScene *
gw_read_maze(GwScanner *scanner, GError **error)
{
  g_autoptr(GwScene) scene = gw_read_size(scanner, FALSE, error);

  if (!scene || !gw_read_matrix(scanner, scene->grid, error) ||
      !gw_read_cells(scanner, scene, GW_CELL_START, 1, error) ||
      !gw_read_cells(scanner, scene, GW_CELL_GOAL, 1, error))
    return NULL;
  return g_steal_pointer(&scene);
}

#include "judge/rules.h"

#include "grid/memory.h"

#include <glib/gi18n.h>

int
gw_count_walls(const GwGrid *grid)
{
  int count = 0;

  for (int row = 0; row < grid->rows; row++) {
    const guint8 *cells = gw_grid_row(grid, row);
    for (int column = 0; column < grid->columns; column++)
      count += cells[column] & GW_WALL;
  }
  return count;
}

static gboolean
any_on_wall(const GwGrid *grid, const GArray *markers)
{
  for (guint i = 0; i < markers->len; i++)
    if (gw_grid_is_wall(grid, gw_markers_get(markers, i).row, gw_markers_get(markers, i).column))
      return TRUE;
  return FALSE;
}

/* Their order is free, since it only chooses among right answers. */
static gboolean
has_moves(const GwMoveSet *set, const char *name)
{
  GwMoveSet wanted = gw_move_set_named(name);

  for (int i = 0; i < set->count; i++)
    if (set->moves[i].n_guards > 0 && set->blocking != wanted.blocking)
      return FALSE;
  for (int i = 0; i < wanted.count; i++)
    if (gw_move_set_find(set, wanted.moves[i].row, wanted.moves[i].column) < 0)
      return FALSE;
  return set->count == wanted.count;
}

static const char *
find_objection(const GwRules *rules, const GwScene *scene)
{
  const GwGrid *grid = scene->grid;

  if (grid->thin)
    return _("This problem has no walls between cells; use a grid whose walls are whole cells");
  if (rules->square && grid->rows != grid->columns)
    return _("This problem needs a square grid; resize it");
  if (!rules->has_walls && gw_count_walls(grid) > 0)
    return _("This problem has no walls; erase them");
  if (gw_grid_is_weighted(grid))
    return _("This problem has no costs; erase them");
  if (!has_moves(&scene->moves, rules->moves))
    return g_str_equal(rules->moves, "knight")
               ? _("This problem needs the knight’s moves; choose them")
               : _("This problem needs 4-way moves; choose them");
  if (rules->starts == GW_MARKERS_ONE && scene->starts->len != 1)
    return _("This problem needs exactly one start");
  if (rules->goals == GW_MARKERS_ONE && scene->goals->len != 1)
    return _("This problem needs exactly one goal");
  if (rules->markers_are_cells &&
      (any_on_wall(grid, scene->starts) || any_on_wall(grid, scene->goals) ||
       gw_cell_equal(gw_markers_get(scene->starts, 0), gw_markers_get(scene->goals, 0))))
    return _("This problem needs its start and its goal on two different open cells");
  return NULL;
}

gboolean
gw_rules_check(const GwRules *rules, const GwScene *scene, GError **error)
{
  const char *objection = find_objection(rules, scene);

  if (objection)
    g_set_error_literal(error, GW_ERROR, GW_ERROR_INVALID, objection);
  return !objection;
}

static gboolean
allows_count(GwMarkerCount count, const GArray *markers)
{
  return count != GW_MARKERS_MANY || (markers->len >= 1 && markers->len <= GW_JUDGE_MAX_MARKERS);
}

gboolean
gw_rules_allow_case(const GwRules *rules, const GwScene *scene)
{
  const GwGrid *grid = scene->grid;
  int walls = gw_count_walls(grid);

  return !find_objection(rules, scene) && MAX(grid->rows, grid->columns) <= rules->max_side &&
         walls >= rules->min_walls && (rules->max_walls == 0 || walls <= rules->max_walls) &&
         allows_count(rules->starts, scene->starts) && allows_count(rules->goals, scene->goals) &&
         !any_on_wall(grid, scene->starts) &&
         (rules->goal_may_be_wall || !any_on_wall(grid, scene->goals));
}

void
gw_rules_set_up(const GwRules *rules, GwScene *scene)
{
  scene->moves = gw_move_set_named(rules->moves);
  scene->n_panes = 1;
  gw_pane_choices_set_algorithm(&scene->panes[0], rules->algorithm);
  scene->panes[0].whole_grid = rules->whole_grid;
}

static void
open_cells(GwGrid *grid, const GArray *markers)
{
  for (guint i = 0; i < markers->len; i++)
    gw_grid_set_wall(grid, gw_markers_get(markers, i).row, gw_markers_get(markers, i).column,
                     FALSE);
}

void
gw_rules_open_markers(const GwRules *rules, GwScene *scene)
{
  open_cells(scene->grid, scene->starts);
  if (!rules->goal_may_be_wall)
    open_cells(scene->grid, scene->goals);
}

/* A GString aborts when it cannot grow, so its memory is asked for beforehand. */
static char *
print_answer(const GwRules *rules, const GwResult *result, GError **error)
{
  const GwGrid *grid = gw_result_get_scene(result)->grid;
  gsize size = gw_grid_area(grid) * rules->answer_bytes_per_cell + grid->rows + 1;
  GString text = {gw_alloc(size, 1, error), 0, size};

  if (text.str)
    rules->print(result, &text);
  return text.str;
}

GwResult *
gw_rules_solve(const GwRules *rules, const GwScene *scene, char **answer, GCancellable *cancellable,
               GError **error)
{
  GwSearchOptions options = {.whole_grid = rules->whole_grid, .cancellable = cancellable};

  if (!gw_rules_check(rules, scene, error))
    return NULL;

  g_autoptr(GwResult) result =
      gw_search_run(gw_algorithm_find(rules->algorithm, NULL), scene, &options, error);
  if (!result || g_cancellable_set_error_if_cancelled(cancellable, error))
    return NULL;
  *answer = print_answer(rules, result, error);
  return *answer ? g_steal_pointer(&result) : NULL;
}

#include "judge/shrink.h"

#define THOROUGH_SIZE 150

typedef enum {
  CUT_ROWS,
  CUT_COLUMNS,
  CUT_STARTS,
  CUT_GOALS,
  CUT_WALLS,
  N_CUTS,
} Cut;

typedef struct {
  int first, length;
} Band;

typedef struct {
  const GwRules *rules;
  GwScene *smallest;
  GwTrialFunc trial;
  gpointer user_data;
  gboolean stopped;
} Shrinker;

gboolean
gw_shrink_is_thorough(const GwScene *scene)
{
  return gw_grid_area(scene->grid) + scene->starts->len + scene->goals->len <= THOROUGH_SIZE;
}

/* A marker inside the band moves to the line after it, or to the last that is left. */
static int
close_up(int line, Band band, int lines_left)
{
  if (line >= band.first)
    line = MAX(band.first, line - band.length);
  return MIN(line, lines_left - 1);
}

static void
move_markers(const GArray *from, GArray *to, const GwGrid *grid, Band rows, Band columns)
{
  for (guint i = 0; i < from->len; i++) {
    GwCell cell = gw_markers_get(from, i);
    gw_markers_add(to, gw_cell(close_up(cell.row, rows, grid->rows),
                               close_up(cell.column, columns, grid->columns)));
  }
}

static GwScene *
without_lines(const GwRules *rules, const GwScene *scene, Band rows, Band columns)
{
  GwScene *smaller = gw_scene_new_empty(scene->grid->rows - rows.length,
                                        scene->grid->columns - columns.length, NULL);

  if (!smaller)
    return NULL;
  for (int row = 0; row < smaller->grid->rows; row++) {
    const guint8 *from = gw_grid_row(scene->grid, row < rows.first ? row : row + rows.length);
    guint8 *to = gw_grid_edit_row(smaller->grid, row);
    for (int column = 0; column < smaller->grid->columns; column++)
      to[column] = from[column < columns.first ? column : column + columns.length];
  }
  move_markers(scene->starts, smaller->starts, smaller->grid, rows, columns);
  move_markers(scene->goals, smaller->goals, smaller->grid, rows, columns);
  gw_rules_open_markers(rules, smaller);
  gw_rules_set_up(rules, smaller);
  return smaller;
}

/* @band counts walls, in reading order. */
static void
remove_walls(GwGrid *grid, Band band)
{
  int seen = 0;

  for (int row = 0; row < grid->rows; row++)
    for (int column = 0; column < grid->columns && seen < band.first + band.length; column++)
      if (gw_grid_is_wall(grid, row, column) && seen++ >= band.first)
        gw_grid_set_wall(grid, row, column, FALSE);
}

/* NULL if nothing would be left. A square loses both rows and columns, along either diagonal. */
static GwScene *
make_cut(const GwRules *rules, const GwScene *scene, Cut cut, Band band)
{
  Band none = {0, 0}, mirrored = {scene->grid->rows - band.first - band.length, band.length};

  if (cut == CUT_ROWS)
    return without_lines(rules, scene, band, rules->square ? band : none);
  if (cut == CUT_COLUMNS)
    return without_lines(rules, scene, rules->square ? mirrored : none, band);

  GwScene *smaller = gw_scene_copy(scene);
  if (cut == CUT_WALLS)
    remove_walls(smaller->grid, band);
  else
    g_array_remove_range(cut == CUT_STARTS ? smaller->starts : smaller->goals, band.first,
                         band.length);
  return smaller;
}

static int
count_parts(const GwScene *scene, Cut cut)
{
  const int counts[] = {scene->grid->rows, scene->grid->columns, scene->starts->len,
                        scene->goals->len};
  return cut == CUT_WALLS ? gw_count_walls(scene->grid) : counts[cut];
}

static gboolean
try_cut(Shrinker *shrinker, Cut cut, Band band)
{
  g_autoptr(GwScene) smaller = make_cut(shrinker->rules, shrinker->smallest, cut, band);

  if (!smaller || !gw_rules_allow_case(shrinker->rules, smaller))
    return FALSE;

  GwTrial outcome = shrinker->trial(smaller, shrinker->user_data);
  shrinker->stopped = outcome == GW_TRIAL_STOP;
  if (outcome != GW_TRIAL_FAILS)
    return FALSE;
  gw_scene_free(shrinker->smallest);
  shrinker->smallest = g_steal_pointer(&smaller);
  return TRUE;
}

/* Tries bands of @length from both ends inward. A large case that fails for its size alone would
 * refuse thousands of them, so there only the ends are tried. */
static gboolean
cut_bands(Shrinker *shrinker, Cut cut, int length)
{
  gboolean shrunk = FALSE;

  for (int misses = 0; !shrinker->stopped;) {
    int count = count_parts(shrinker->smallest, cut), inset = misses / 2 * length;
    if (length > count || misses * length >= count ||
        (misses >= 2 && !gw_shrink_is_thorough(shrinker->smallest)))
      break;
    if (try_cut(shrinker, cut, (Band){misses % 2 ? inset : count - inset - length, length}))
      shrunk = TRUE;
    else
      misses++;
  }
  return shrunk;
}

void
gw_shrink(const GwRules *rules, const GwScene *failing, GwTrialFunc trial, gpointer user_data)
{
  Shrinker shrinker = {rules, gw_scene_copy(failing), trial, user_data};

  /* It ends when every kind of cut has been tried in a row to no effect. */
  for (int cut = 0, idle = 0; idle < N_CUTS && !shrinker.stopped; cut = (cut + 1) % N_CUTS) {
    idle++;
    for (int length = count_parts(shrinker.smallest, cut); length > 0; length /= 2)
      if (cut_bands(&shrinker, cut, length))
        idle = 0;
  }
  gw_scene_free(shrinker.smallest);
}

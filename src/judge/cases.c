#include "judge/cases.h"

#include "generate/generate.h"

typedef enum {
  WALLS_NONE,
  WALLS_ALL,
  WALLS_CORNERS,
  WALLS_CROSS,   /* cuts the border into four pieces, and opposite corners apart */
  WALLS_FRAME,   /* on the border */
  WALLS_DIAMOND, /* a ring that holds only if moves are not diagonal */
  WALLS_CHECKERS,
  WALLS_SPIRAL,
  WALLS_MAZE,
  WALLS_SPARSE,
  WALLS_DENSE,
} Walls;

typedef enum {
  MARKERS_FALLING, /* from the top left corner to the bottom right, which is reached last */
  MARKERS_RISING,  /* the reverse */
  MARKERS_RANDOM,
  MARKERS_TOGETHER,
  MARKERS_GOAL_ON_WALL,
  MARKERS_MOST,
} Markers;

typedef struct {
  int rows, columns; /* cut down to the judge's limit */
  Walls walls;
  Markers markers;
} Recipe;

#define LIMIT G_MAXINT

static const Recipe edge_cases[] = {
    {1, 1, WALLS_NONE, MARKERS_TOGETHER},    {1, 1, WALLS_ALL, MARKERS_TOGETHER},
    {1, 2, WALLS_NONE, MARKERS_FALLING},     {2, 1, WALLS_NONE, MARKERS_RISING},
    {1, 3, WALLS_ALL, MARKERS_FALLING},      {2, 2, WALLS_NONE, MARKERS_TOGETHER},
    {2, 2, WALLS_CHECKERS, MARKERS_FALLING}, {1, 5, WALLS_NONE, MARKERS_RISING},
    {5, 1, WALLS_NONE, MARKERS_FALLING},     {2, 3, WALLS_NONE, MARKERS_GOAL_ON_WALL},
    {3, 2, WALLS_NONE, MARKERS_RISING},      {3, 3, WALLS_NONE, MARKERS_FALLING},
    {3, 3, WALLS_ALL, MARKERS_RANDOM},       {3, 3, WALLS_CORNERS, MARKERS_RANDOM},
    {3, 3, WALLS_CROSS, MARKERS_FALLING},    {3, 3, WALLS_FRAME, MARKERS_TOGETHER},
    {3, 3, WALLS_DIAMOND, MARKERS_RANDOM},   {3, 5, WALLS_SPIRAL, MARKERS_FALLING},
    {5, 3, WALLS_SPIRAL, MARKERS_RISING},    {5, 5, WALLS_DIAMOND, MARKERS_RISING},
};

/* A short check has room for only the first few, so the one that fills a queue comes first. */
static const Recipe limit_cases[] = {
    {LIMIT, LIMIT, WALLS_NONE, MARKERS_FALLING},    {LIMIT, LIMIT, WALLS_SPARSE, MARKERS_MOST},
    {LIMIT, LIMIT, WALLS_SPIRAL, MARKERS_FALLING},  {LIMIT, LIMIT, WALLS_FRAME, MARKERS_RANDOM},
    {LIMIT, LIMIT, WALLS_CHECKERS, MARKERS_RISING}, {3, LIMIT, WALLS_NONE, MARKERS_RISING},
    {LIMIT, 3, WALLS_NONE, MARKERS_FALLING},
};

static gboolean
is_wall(Walls walls, const GwGrid *grid, int row, int column, GwDice *dice)
{
  gboolean end_row = row == 0 || row == grid->rows - 1;
  gboolean end_column = column == 0 || column == grid->columns - 1;
  int down = ABS(row - grid->rows / 2), across = ABS(column - grid->columns / 2);

  switch (walls) {
  case WALLS_ALL:
    return TRUE;
  case WALLS_CORNERS:
    return end_row && end_column;
  case WALLS_CROSS:
    return down == 0 || across == 0;
  case WALLS_FRAME:
    return end_row || end_column;
  case WALLS_DIAMOND:
    return down + across == (MIN(grid->rows, grid->columns) - 1) / 2;
  case WALLS_CHECKERS:
    return (row + column) % 2;
  case WALLS_SPARSE:
    return gw_dice_chance(dice, 20);
  case WALLS_DENSE:
    return gw_dice_chance(dice, 50);
  default:
    return FALSE;
  }
}

/* Comes with a start and a goal at opposite ends. */
static GwScene *
draw_walls(Recipe recipe, GwDice *dice, GError **error)
{
  const char *name = recipe.walls == WALLS_SPIRAL ? "spiral"
                     : recipe.walls == WALLS_MAZE ? "backtracker"
                                                  : "empty";
  GwScene *scene = gw_generate(gw_generator_find(name, NULL), recipe.rows, recipe.columns,
                               gw_dice_roll(dice), 15, error);

  for (int row = 0; scene && row < recipe.rows; row++)
    for (int column = 0; column < recipe.columns; column++)
      if (is_wall(recipe.walls, scene->grid, row, column, dice))
        gw_grid_set_wall(scene->grid, row, column, TRUE);
  return scene;
}

static GwCell
pick_cell(const GwGrid *grid, GwDice *dice)
{
  int row = gw_dice_below(dice, grid->rows);
  return gw_cell(row, gw_dice_below(dice, grid->columns));
}

/* Keeps the first marker, and adds as many as the problem takes. */
static void
complete_markers(GArray *markers, GwMarkerCount count, Markers style, const GwGrid *grid,
                 GwDice *dice)
{
  int more = 0;

  if (count == GW_MARKERS_IGNORED)
    g_array_set_size(markers, 0);
  if (count != GW_MARKERS_MANY)
    return;
  if (style == MARKERS_TOGETHER)
    gw_markers_add(markers, gw_markers_get(markers, 0));
  else if (style == MARKERS_MOST)
    more = GW_JUDGE_MAX_MARKERS - 1;
  else if (style == MARKERS_RANDOM)
    more = gw_dice_below(dice, grid->rows + grid->columns);
  while (more-- > 0)
    gw_markers_add(markers, pick_cell(grid, dice));
}

static void
place_markers(const GwRules *rules, Markers style, GwScene *scene, GwDice *dice)
{
  GwCell *start = &g_array_index(scene->starts, GwCell, 0),
         *goal = &g_array_index(scene->goals, GwCell, 0);

  if (style == MARKERS_RISING) {
    GwCell first = *start;
    *start = *goal;
    *goal = first;
  } else if (style != MARKERS_FALLING) {
    *start = pick_cell(scene->grid, dice);
    *goal = style == MARKERS_TOGETHER ? *start : pick_cell(scene->grid, dice);
  }
  while (rules->markers_are_cells && gw_cell_equal(*start, *goal))
    *goal = pick_cell(scene->grid, dice);
  if (rules->goal_may_be_wall)
    gw_grid_set_wall(scene->grid, goal->row, goal->column, style == MARKERS_GOAL_ON_WALL);
  complete_markers(scene->starts, rules->starts, style, scene->grid, dice);
  complete_markers(scene->goals, rules->goals, style, scene->grid, dice);
  gw_rules_open_markers(rules, scene);
}

/* Only the goal is left for a wall in the smallest grid, and is spared in any other. */
static void
fit_wall_count(const GwRules *rules, GwScene *scene, GwDice *dice)
{
  GwGrid *grid = scene->grid;
  int count = gw_count_walls(grid);

  while (count < rules->min_walls || (rules->max_walls > 0 && count > rules->max_walls)) {
    gboolean wall = count < rules->min_walls;
    GwCell cell = pick_cell(grid, dice);
    if (gw_markers_find(scene->starts, cell) < 0 &&
        (gw_grid_area(grid) == 2 || gw_markers_find(scene->goals, cell) < 0)) {
      gw_grid_set_wall(grid, cell.row, cell.column, wall);
      count = gw_count_walls(grid);
    }
  }
}

static GwScene *
follow(const GwRules *rules, Recipe recipe, GwDice *dice, GError **error)
{
  recipe.rows = MIN(recipe.rows, rules->max_side);
  recipe.columns = MIN(recipe.columns, rules->max_side);
  if (rules->square)
    recipe.rows = recipe.columns = MAX(recipe.rows, recipe.columns);
  if (recipe.rows * recipe.columns == 1 && (rules->markers_are_cells || rules->min_walls > 0))
    recipe.columns = 2;
  if (!rules->has_walls)
    recipe.walls = WALLS_NONE;

  GwScene *scene = draw_walls(recipe, dice, error);
  if (scene) {
    place_markers(rules, recipe.markers, scene, dice);
    fit_wall_count(rules, scene, dice);
    gw_rules_set_up(rules, scene);
  }
  return scene;
}

/* Scattered walls and markers find the most, so they get most of the rolls. */
static GwScene *
make_random(const GwRules *rules, int side, GwDice *dice, GError **error)
{
  Recipe recipe = {.walls = WALLS_SPARSE, .markers = MARKERS_RANDOM};

  recipe.rows = gw_dice_between(dice, (side + 1) / 2, side);
  recipe.columns = gw_dice_between(dice, (side + 1) / 2, side);
  if (gw_dice_chance(dice, 30))
    recipe.walls = WALLS_DENSE;
  else if (gw_dice_chance(dice, 40))
    recipe.walls = gw_dice_chance(dice, 40) ? WALLS_NONE : gw_dice_below(dice, WALLS_SPARSE);
  if (gw_dice_chance(dice, 40))
    recipe.markers = gw_dice_below(dice, MARKERS_MOST);
  return follow(rules, recipe, dice, error);
}

GwScene *
gw_case_make_small(const GwRules *rules, GwDice *dice, GError **error)
{
  return make_random(rules, gw_dice_between(dice, 3, GW_SMALL_SIDE), dice, error);
}

/* The side stays small for half of the way, and then doubles at even steps. */
static int
choose_side(int percent)
{
  if (percent < 50)
    return GW_SMALL_SIDE - (percent < 25) - (percent < 10);
  return (8 + (percent - 50) % 15 / 2) << (percent - 50) / 15;
}

GwScene *
gw_case_make(const GwRules *rules, int index, int total, GwDice *dice, GError **error)
{
  int first_limit = total - CLAMP(total / 10, 1, (int)G_N_ELEMENTS(limit_cases));
  int first_random = MIN((int)G_N_ELEMENTS(edge_cases), (first_limit + 1) / 2);

  if (index >= first_limit)
    return follow(rules, limit_cases[index - first_limit], dice, error);
  if (index < first_random)
    return follow(rules, edge_cases[index], dice, error);

  int side = choose_side((gint64)100 * (index - first_random) / (first_limit - first_random));
  return make_random(rules, MIN(side, rules->max_side), dice, error);
}

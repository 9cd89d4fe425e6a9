/* Chooses recipes, and follows them until a case comes out that the judge could send. */
#include "judge/cases/recipe.h"
#include "judge/cases/trials.h"
#include "judge/problem/layout/guarantees.h"

#include <glib/gi18n.h>

#define LIMIT G_MAXINT16
#define EXAMPLE_SIDE 9
#define N_TURNS 5 /* of styles; at a middling size, the last is like the example */
#define MOST_CHANGES 4
#define TRIES_AT_A_SIZE 12
#define MOST_TRIES 3000
#define MOST_CELLS_TRIED 30000000
#define MOST_CELLS_OF_MANY_CASES 1250000

static const GwRecipe edge_cases[] = {
    {1, 1, GW_WALLS_NONE, GW_MARKERS_TOGETHER},    {1, 1, GW_WALLS_ALL, GW_MARKERS_START_ON_WALL},
    {1, 2, GW_WALLS_NONE, GW_MARKERS_FALLING},     {2, 1, GW_WALLS_NONE, GW_MARKERS_RISING},
    {1, 3, GW_WALLS_ALL, GW_MARKERS_FALLING},      {2, 2, GW_WALLS_NONE, GW_MARKERS_TOGETHER},
    {2, 2, GW_WALLS_CHECKERS, GW_MARKERS_FALLING}, {1, 5, GW_WALLS_NONE, GW_MARKERS_RISING},
    {5, 1, GW_WALLS_NONE, GW_MARKERS_FALLING},     {2, 3, GW_WALLS_NONE, GW_MARKERS_GOAL_ON_WALL},
    {3, 2, GW_WALLS_NONE, GW_MARKERS_RISING, 2},   {3, 3, GW_WALLS_NONE, GW_MARKERS_FALLING, 3},
    {3, 3, GW_WALLS_ALL, GW_MARKERS_RANDOM},       {3, 3, GW_WALLS_CORNERS, GW_MARKERS_RANDOM},
    {3, 3, GW_WALLS_CROSS, GW_MARKERS_FALLING, 2}, {3, 3, GW_WALLS_FRAME, GW_MARKERS_TOGETHER},
    {3, 3, GW_WALLS_DIAMOND, GW_MARKERS_RANDOM},   {3, 5, GW_WALLS_SPIRAL, GW_MARKERS_FALLING},
    {5, 3, GW_WALLS_SPIRAL, GW_MARKERS_RISING},    {5, 5, GW_WALLS_DIAMOND, GW_MARKERS_RISING},
    {1, 4, GW_WALLS_ALL, GW_MARKERS_RISING},       {4, 4, GW_WALLS_ALL, GW_MARKERS_FALLING},
};

/* A short check has room for only the first few, so the one that fills a queue comes first. */
static const GwRecipe limit_cases[] = {
    {LIMIT, LIMIT, GW_WALLS_NONE, GW_MARKERS_FALLING, LIMIT},
    {LIMIT, LIMIT, GW_WALLS_SPARSE, GW_MARKERS_MOST, LIMIT},
    {LIMIT, LIMIT, GW_WALLS_SPIRAL, GW_MARKERS_FALLING, LIMIT},
    {LIMIT, LIMIT, GW_WALLS_FRAME, GW_MARKERS_RANDOM, LIMIT},
    {LIMIT, LIMIT, GW_WALLS_CHECKERS, GW_MARKERS_RISING, LIMIT},
    {3, LIMIT, GW_WALLS_NONE, GW_MARKERS_RISING},
    {LIMIT, 3, GW_WALLS_NONE, GW_MARKERS_FALLING},
    {1, LIMIT, GW_WALLS_NONE, GW_MARKERS_FALLING},
    {LIMIT, 1, GW_WALLS_NONE, GW_MARKERS_RISING},
};

static void
choose_size(GwCaseDraft *draft, int most_cells)
{
  const GwStatement *statement = draft->made->statement;
  const GwRecipe *recipe = &draft->recipe;
  int *sides = draft->made->numbers;
  int wanted[] = {recipe->floors, recipe->rows + 2 * draft->inset,
                  recipe->columns + 2 * draft->inset};

  if (statement->square)
    wanted[GW_ROWS] = wanted[GW_COLUMNS] = MAX(wanted[GW_ROWS], wanted[GW_COLUMNS]);
  for (int side = 0; side < GW_N_SIDES; side++)
    sides[side] = CLAMP(wanted[side], statement->numbers[side].range.least,
                        statement->numbers[side].range.most);
  while ((gint64)sides[GW_FLOORS] * sides[GW_ROWS] * sides[GW_COLUMNS] > most_cells) {
    int longest = -1;
    for (int side = 0; side < GW_N_SIDES; side++)
      if (sides[side] > statement->numbers[side].range.least &&
          (longest < 0 || sides[side] > sides[longest]))
        longest = side;
    if (longest < 0)
      break;
    sides[longest]--;
    if (statement->square)
      sides[GW_ROWS] = sides[GW_COLUMNS] = MIN(sides[GW_ROWS], sides[GW_COLUMNS]);
  }
}

/* Returns FALSE only for an error; *@valid tells whether the case will do. */
static gboolean
follow(GwCaseDraft *draft, int most_cells, gboolean *valid, GError **error)
{
  GwCase *made = draft->made;

  choose_size(draft, most_cells);
  *valid = FALSE;
  if (MIN(made->numbers[GW_ROWS], made->numbers[GW_COLUMNS]) <= 2 * draft->inset)
    return TRUE;
  if (!gw_case_make_cells(made, error) || !gw_draft_paint(draft, error))
    return FALSE;
  gw_draft_add_markers(draft);
  gw_case_mend(made);
  if (draft->recipe.has_detours && gw_case_looks_valid(made))
    gw_draft_force_detours(draft);
  *valid = gw_case_is_valid(made);
  if (!*valid && gw_statement_promises(made->statement, GW_GUARANTEE_ROUTE)) {
    gw_draft_carve_route(draft);
    *valid = gw_case_is_valid(made);
  }
  return TRUE;
}

/* Scattered walls and markers find the most, so they get most of the rolls. */
static void
choose_styles(GwRecipe *recipe, GwDice *dice)
{
  recipe->walls = GW_WALLS_SPARSE;
  recipe->markers = GW_MARKERS_RANDOM;
  if (gw_dice_chance(dice, 30))
    recipe->walls = GW_WALLS_DENSE;
  else if (gw_dice_chance(dice, 40))
    recipe->walls = gw_dice_chance(dice, 25) ? GW_WALLS_NONE : gw_dice_below(dice, GW_WALLS_SPARSE);
  if (gw_dice_chance(dice, 35))
    recipe->markers = gw_dice_below(dice, GW_MARKERS_MOST);
}

/* A recipe that breaks a guarantee gives way to others of its size, and then to larger ones. */
static GwCase *
make_case(const GwStatement *statement, GwRecipe recipe, int most_cells, GwDice *dice,
          GError **error)
{
  gint64 cells_tried = 0;

  for (int tries = 1; tries <= MOST_TRIES && cells_tried < MOST_CELLS_TRIED; tries++) {
    g_autoptr(GwCase) made = gw_case_new(statement);
    GwCaseDraft draft = {made, recipe, dice,
                         gw_statement_promises(statement, GW_GUARANTEE_CLOSED_BORDER)};
    gboolean valid;
    if (!follow(&draft, MIN(most_cells, statement->most_cells), &valid, error))
      return NULL;
    if (valid)
      return g_steal_pointer(&made);
    cells_tried += gw_case_get_area(made);
    if (tries % TRIES_AT_A_SIZE >= 2 || recipe.markers != GW_MARKERS_MOST)
      choose_styles(&recipe, dice);
    if (tries % TRIES_AT_A_SIZE == 0)
      ++*(recipe.rows < recipe.columns ? &recipe.rows : &recipe.columns);
  }
  g_set_error_literal(
      error, GW_ERROR, GW_ERROR_FAILED,
      _("No input could be found that keeps all of this problem’s limits and guarantees"));
  return NULL;
}

static GwRecipe
choose_recipe(int side, GwDice *dice)
{
  GwRecipe recipe = {0};

  recipe.rows = gw_dice_between(dice, (side + 1) / 2, side);
  recipe.columns = gw_dice_between(dice, (side + 1) / 2, side);
  recipe.floors = gw_dice_between(dice, 1, (side + 1) / 2);
  choose_styles(&recipe, dice);
  return recipe;
}

/* One case follows @recipe. Where there are several, small ones go before and after it, to catch
 * what a program fails to reset; or, for the most of everything, they are all like it. */
static GwInput *
make_input(const GwProblem *problem, GwRecipe recipe, GwDice *dice, GError **error)
{
  GwRange range = problem->statement->cases;
  gboolean most = recipe.markers == GW_MARKERS_MOST;
  int count =
      most ? range.most
           : gw_dice_between(dice, range.least, CLAMP(GW_USUAL_CASES, range.least, range.most));
  int chosen = gw_dice_below(dice, count),
      side = MIN(GW_SMALL_SIDE, MAX(recipe.rows, recipe.columns));
  g_autoptr(GPtrArray) cases = gw_cases_new();

  for (int i = 0; i < count; i++) {
    GwCase *made =
        make_case(problem->statement, most || i == chosen ? recipe : choose_recipe(side, dice),
                  most && count > 1 ? MOST_CELLS_OF_MANY_CASES / count : G_MAXINT, dice, error);
    if (!made)
      return NULL;
    g_ptr_array_add(cases, made);
  }
  return gw_input_new(problem, g_steal_pointer(&cases));
}

GwInput *
gw_input_generate_small(const GwProblem *problem, int side, GwDice *dice, GError **error)
{
  GwRecipe recipe = choose_recipe(gw_dice_between(dice, MIN(3, side), side), dice);

  return make_input(problem, recipe, dice, error);
}

/* Each style comes in its turn, so that every size has a share of each. */
static GwRecipe
choose_telling_recipe(int turn, int side, GwDice *dice)
{
  static const struct {
    GwWallStyle walls;
    gboolean has_detours;
  } styles[] = {{GW_WALLS_SPARSE, TRUE}, {GW_WALLS_WINDING, TRUE}, {GW_WALLS_CRITICAL}};
  GwRecipe recipe = choose_recipe(side, dice);
  guint style = turn % N_TURNS;

  if (style < G_N_ELEMENTS(styles) && side >= GW_SMALL_SIDE) {
    recipe.walls = styles[style].walls;
    recipe.has_detours = styles[style].has_detours;
    /* Rows are taken for columns unnoticed unless the two differ much. */
    if (gw_dice_chance(dice, 20))
      *(recipe.rows < recipe.columns ? &recipe.rows : &recipe.columns) = side / 3 + 1;
    recipe.markers =
        gw_dice_chance(dice, 25) ? GW_MARKERS_RANDOM : gw_dice_below(dice, GW_MARKERS_TOGETHER);
  }
  return recipe;
}

/* The example, with a few cells exchanged or copied; or NULL. It may have what chance never gives,
 * such as a route that spells a word. */
static GwInput *
vary_example(const GwProblem *problem, GwDice *dice)
{
  g_autoptr(GwInput) example = gw_problem_read_example(problem);
  g_autoptr(GwInput) one =
      example ? gw_input_pick_case(example, gw_dice_below(dice, example->cases->len)) : NULL;
  g_autoptr(GwCase) varied = one ? gw_case_copy(one->cases->pdata[0]) : NULL;

  if (!varied || !varied->cells || problem->statement->cases.least > 1)
    return NULL;
  for (int count = gw_dice_between(dice, 1, MOST_CHANGES); count > 0; count--) {
    int *from = varied->cells + gw_dice_below(dice, gw_case_get_area(varied));
    int *to = varied->cells + gw_dice_below(dice, gw_case_get_area(varied)), former = *to;

    *to = *from;
    *from = gw_dice_chance(dice, 50) ? former : *from;
  }
  gw_case_mend(varied);
  return gw_case_is_valid(varied) ? gw_input_with_case(one, 0, g_steal_pointer(&varied)) : NULL;
}

static GwInput *
make_telling_input(const GwProblem *problem, int turn, int side, GwDice *dice, GError **error)
{
  GwInput *input =
      turn % N_TURNS == N_TURNS - 1 && side > GW_SMALL_SIDE + 1 && side < 2 * EXAMPLE_SIDE
          ? vary_example(problem, dice)
          : NULL;

  /* On a board with no walls of its own, an obstacle may be three cells wide. */
  side *= problem->statement->unbounded && side > GW_SMALL_SIDE + 2 ? 3 : 1;
  return input ? input : make_input(problem, choose_telling_recipe(turn, side, dice), dice, error);
}

GwInput *
gw_input_generate_further(const GwProblem *problem, int index, GwDice *dice, GError **error)
{
  static const int sides[] = {4, 6, 3, 8, 5, 7, 4, 11, 5, 16, 9};

  return make_telling_input(problem, index, sides[index % G_N_ELEMENTS(sides)], dice, error);
}

/* Most slips show on a few cells, and the rest on about ten a side. Then it doubles at even steps.
 */
static int
choose_side(int percent)
{
  if (percent < 40)
    return 3 + percent / 10;
  if (percent < 80)
    return 7 + (percent - 40) / 5;
  return (16 + (percent - 80) % 7 * 2) << (percent - 80) / 7;
}

GwInput *
gw_input_generate(const GwProblem *problem, int index, int total, GwDice *dice, GError **error)
{
  const GwNumber *numbers = problem->statement->numbers;
  int first_limit = total - CLAMP(total / 10, 1, (int)G_N_ELEMENTS(limit_cases));
  int first_random = MIN((int)G_N_ELEMENTS(edge_cases), (first_limit + 1) / 2);

  if (index >= first_limit)
    return make_input(problem, limit_cases[index - first_limit], dice, error);
  if (index < first_random)
    return make_input(problem, edge_cases[index], dice, error);

  int side = choose_side((gint64)100 * (index - first_random) / (first_limit - first_random));
  int longest = MAX(numbers[GW_ROWS].range.most, numbers[GW_COLUMNS].range.most);
  return make_telling_input(problem, index, MIN(side, longest), dice, error);
}

GwInput *
gw_problem_make_example(const GwProblem *problem, GError **error)
{
  return problem->example ? gw_input_read_text(problem, problem->example, "example", error)
                          : gw_input_generate_small(problem, EXAMPLE_SIDE, &(GwDice){1}, error);
}

#include "puzzle.h"

#include <math.h>
#include <string.h>

#define LONGEST_SLIDE (MOST_FLOORS * MOST_SIDE * MOST_SIDE)
#define ON(rule) gw_rule_set_has(&puzzle->rules, GW_RULE_##rule)
#define VALUE(rule) puzzle->rules.values[GW_RULE_##rule]
#define AT(array, spot) (array)[(spot).floor][(spot).row][(spot).column]

static const Spot moves[] = {{0, 0, 1},  {0, 1, 0},   {0, 0, -1}, {0, -1, 0}, {0, 1, 1},
                             {0, 1, -1}, {0, -1, -1}, {0, -1, 1}, {1, 0, 0},  {-1, 0, 0}};

typedef struct {
  Spot spot;
  int keys, broken, facing, time;
} Walker;

typedef struct {
  Walker walker;
  double value;
} Visit;

typedef struct {
  const Puzzle *puzzle;
  int size, all_keys;
  int catches[MOST_FLOORS][MOST_SIDE][MOST_SIDE]; /* 1 + when; 0 for never */
  int last_spread;
} Game;

static gboolean
shift(const Puzzle *puzzle, Spot spot, Spot by, Spot *to)
{
  *to = (Spot){spot.floor + by.floor, spot.row + by.row, spot.column + by.column};
  if (ON(WRAP)) {
    to->row = (to->row + puzzle->rows) % puzzle->rows;
    to->column = (to->column + puzzle->columns) % puzzle->columns;
  }
  return to->floor >= 0 && to->floor < puzzle->floors && to->row >= 0 && to->row < puzzle->rows &&
         to->column >= 0 && to->column < puzzle->columns;
}

static int
count_spots(const Puzzle *puzzle)
{
  return puzzle->floors * puzzle->rows * puzzle->columns;
}

static Spot
nth_spot(const Puzzle *puzzle, int i)
{
  return (Spot){i / puzzle->columns / puzzle->rows, i / puzzle->columns % puzzle->rows,
                i % puzzle->columns};
}

static gboolean
same_spot(Spot spot, Spot other)
{
  return memcmp(&spot, &other, sizeof spot) == 0;
}

/* One round of the fire. FALSE if nothing caught. */
static gboolean
spread(Game *game)
{
  const Puzzle *puzzle = game->puzzle;
  gboolean caught = FALSE;

  for (int i = 0; i < count_spots(puzzle); i++) {
    Spot spot = nth_spot(puzzle, i), next;
    for (int k = 0; k < 4 && AT(game->catches, spot) == game->last_spread + 1; k++) {
      if (shift(puzzle, spot, moves[k], &next) && !AT(puzzle->squares, next).wall &&
          !AT(game->catches, next)) {
        AT(game->catches, next) = game->last_spread + 2;
        caught = TRUE;
      }
    }
  }
  return caught;
}

static Game
set_up(const Puzzle *puzzle)
{
  Game game = {puzzle, MAX(VALUE(SIZE), 1)};

  for (int i = 0; i < count_spots(puzzle); i++) {
    Spot spot = nth_spot(puzzle, i);
    char symbol = AT(puzzle->squares, spot).symbol;
    AT(game.catches, spot) = symbol == 'F';
    if (symbol >= 'a' && symbol <= 'z' && symbol != 'v')
      game.all_keys |= 1 << (symbol - 'a');
  }
  while (spread(&game))
    game.last_spread++;
  return game;
}

/* What a walker would cover. */
typedef struct {
  gboolean outside, wall, fire;
  int keys, doors;
} Cover;

static Cover
look_under(const Game *game, Spot corner, int time)
{
  Cover cover = {0};

  for (int i = 0; i < game->size * game->size && !cover.outside; i++) {
    Spot spot;
    cover.outside = !shift(game->puzzle, corner, (Spot){0, i / game->size, i % game->size}, &spot);
    if (cover.outside)
      break;
    const Square *square = &AT(game->puzzle->squares, spot);
    cover.wall |= square->wall;
    cover.fire |= AT(game->catches, spot) && AT(game->catches, spot) - 1 <= time;
    if (square->symbol >= 'a' && square->symbol <= 'z' && square->symbol != 'v')
      cover.keys |= 1 << (square->symbol - 'a');
    if (square->symbol >= 'A' && square->symbol <= 'Z' && square->symbol != 'F')
      cover.doors |= 1 << (square->symbol - 'A');
  }
  return cover;
}

static gboolean
is_clear(const Game *game, Spot spot, Spot by)
{
  Spot to;

  if (!shift(game->puzzle, spot, by, &to))
    return FALSE;
  Cover cover = look_under(game, to, 0);
  return !cover.outside && !cover.wall;
}

static Spot
find_twin(const Puzzle *puzzle, Spot spot)
{
  char symbol = AT(puzzle->squares, spot).symbol;

  for (int i = 0; g_ascii_isdigit(symbol) && i < count_spots(puzzle); i++)
    if (AT(puzzle->squares, nth_spot(puzzle, i)).symbol == symbol &&
        !same_spot(nth_spot(puzzle, i), spot))
      return nth_spot(puzzle, i);
  return spot;
}

typedef enum {
  STEPPED,
  STOPPED,
  BURNT,
} Outcome;

/* Changes nothing unless it has stepped. */
static Outcome
step(const Game *game, Visit *visit, int k)
{
  const Puzzle *puzzle = game->puzzle;
  Walker *walker = &visit->walker;
  Spot move = moves[k], to;
  const Square *here = &AT(puzzle->squares, walker->spot);

  if (!shift(puzzle, walker->spot, move, &to))
    return STOPPED;

  Cover cover = look_under(game, to, walker->time);
  if (cover.outside || cover.doors & ~walker->keys ||
      (cover.wall && !ON(DIG) && walker->broken == VALUE(BREAK)) ||
      (ON(CLIMB) && AT(puzzle->squares, to).height > here->height + VALUE(CLIMB)) ||
      (here->symbol && strchr(">v<^", here->symbol) && (k > 3 || here->symbol != ">v<^"[k])))
    return STOPPED;
  if (move.row && move.column && !puzzle->cuts_corners &&
      !(is_clear(game, walker->spot, (Spot){0, move.row, 0}) &&
        is_clear(game, walker->spot, (Spot){0, 0, move.column})))
    return STOPPED;
  if (cover.fire || look_under(game, find_twin(puzzle, to), walker->time).fire)
    return BURNT;

  walker->spot = find_twin(puzzle, to);
  walker->keys |= cover.keys;
  walker->broken += cover.wall && !ON(DIG);
  visit->value +=
      ON(DIG) ? cover.wall : AT(puzzle->squares, to).cost * (move.row && move.column ? G_SQRT2 : 1);
  return STEPPED;
}

/* Adds the move's cost to the value. */
static gboolean
make_move(const Game *game, Visit *visit, int k)
{
  const Puzzle *puzzle = game->puzzle;
  Walker *walker = &visit->walker;

  if (k >= puzzle->n_moves && (k < 8 || !ON(FLOORS)))
    return FALSE;
  if (ON(TURN) && k < 8) {
    Spot was = moves[walker->facing], now = moves[k];
    double angle = atan2(was.row * now.column - was.column * now.row,
                         was.row * now.row + was.column * now.column);
    visit->value += fabs(angle) / G_PI_2 * VALUE(TURN);
    walker->facing = k;
  }
  walker->time = MIN(walker->time + 1, game->last_spread);
  if (step(game, visit, k) != STEPPED)
    return FALSE;
  for (int slid = 0; ON(SLIDE); slid++) {
    Outcome outcome = step(game, visit, k);
    if (outcome != STEPPED || slid > LONGEST_SLIDE)
      return outcome == STOPPED;
  }
  return TRUE;
}

static GArray *
list_starts(const Game *game)
{
  GArray *starts = g_array_new(FALSE, FALSE, sizeof(Visit));

  for (int i = 0; i < game->puzzle->n_starts; i++) {
    Spot spot = game->puzzle->starts[i];
    Visit visit = {{spot, look_under(game, spot, 0).keys}};
    if (is_clear(game, spot, (Spot){0}))
      g_array_append_val(starts, visit);
  }
  return starts;
}

static gboolean
has_arrived(const Game *game, const Walker *walker)
{
  for (int i = 0; i < game->puzzle->n_goals; i++)
    if (same_spot(game->puzzle->goals[i], walker->spot))
      return TRUE;
  return game->puzzle->n_goals == 0 && game->all_keys && walker->keys == game->all_keys;
}

gboolean
reference_has_goal(const Puzzle *puzzle)
{
  return puzzle->n_goals > 0 || set_up(puzzle).all_keys;
}

static guint
hash_walker(gconstpointer data)
{
  const Walker *walker = data;

  return ((((walker->spot.floor * 11u + walker->spot.row) * 11 + walker->spot.column) * 11 +
           walker->facing) *
              5 +
          walker->broken) *
             131 +
         walker->time + walker->keys * 2654435761u;
}

static gboolean
equal_walkers(gconstpointer walker, gconstpointer other)
{
  return memcmp(walker, other, sizeof(Walker)) == 0;
}

static void
keep_least(double *least, double value)
{
  if (*least < 0 || value < *least)
    *least = value;
}

/* Relaxes moves in any order until nothing improves. */
Solution
reference_solve(const Puzzle *puzzle, gboolean by_cost)
{
  Game game = set_up(puzzle);
  g_autoptr(GArray) work = list_starts(&game);
  g_autoptr(GHashTable) best = g_hash_table_new_full(hash_walker, equal_walkers, g_free, NULL);
  Solution solution = {-1};

  for (int i = 0; i < count_spots(puzzle); i++)
    AT(solution.to_square, nth_spot(puzzle, i)) = -1;
  for (guint head = 0; head < work->len; head++) {
    Visit visit = g_array_index(work, Visit, head);
    const Visit *known = g_hash_table_lookup(best, &visit);
    if (known && known->value <= visit.value + 1e-9)
      continue;
    g_hash_table_add(best, g_memdup2(&visit, sizeof visit));
    keep_least(&AT(solution.to_square, visit.walker.spot), visit.value);
    if (has_arrived(&game, &visit.walker))
      keep_least(&solution.to_goal, visit.value);
    for (guint k = 0; k < G_N_ELEMENTS(moves); k++) {
      Visit next = visit;
      if (!make_move(&game, &next, k))
        continue;
      next.value = by_cost ? next.value : visit.value + 1;
      g_array_append_val(work, next);
    }
  }
  return solution;
}

static gboolean
is_listed(const GArray *visits, const Visit *visit)
{
  for (guint i = 0; i < visits->len; i++)
    if (equal_walkers(&g_array_index(visits, Visit, i), visit) &&
        fabs(g_array_index(visits, Visit, i).value - visit->value) < 1e-9)
      return TRUE;
  return FALSE;
}

/* Two moves may join the same two cells, so every way of walking them is kept. */
gboolean
reference_allows(const Puzzle *puzzle, const GwCell *cells, gsize length, double cost)
{
  Game game = set_up(puzzle);
  g_autoptr(GArray) ways = list_starts(&game);

  for (gsize i = 0; i < length; i++) {
    g_autoptr(GArray) before = ways;
    ways = g_array_new(FALSE, FALSE, sizeof(Visit));
    for (guint j = 0; j < before->len; j++) {
      Visit visit = g_array_index(before, Visit, j);
      if (!gw_cell_equal(puzzle_to_cell(puzzle, visit.walker.spot), cells[i]))
        continue;
      if (i + 1 == length && has_arrived(&game, &visit.walker) && fabs(visit.value - cost) < 1e-4)
        return TRUE;
      for (guint k = 0; k < G_N_ELEMENTS(moves); k++) {
        Visit next = visit;
        if (make_move(&game, &next, k) && !is_listed(ways, &next))
          g_array_append_val(ways, next);
      }
    }
  }
  return FALSE;
}

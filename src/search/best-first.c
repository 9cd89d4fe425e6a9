/* Dijkstra, A* and greedy search: always enter the waiting cell of least priority. A cell that is
 * queued again leaves its old entry behind, which is skipped when it comes up. */
#include "search/best-first.h"

#include "grid/memory.h"
#include "search/priority-queue.h"
#include "search/replay.h"
#include "search/run.h"

#include <glib/gi18n.h>

typedef struct {
  GwBoard *board;
  GwRanking ranking;
  GwPriorityQueue queue;
  gsize steps, n_seen, peak;
  double largest;
} Search;

static inline void
enqueue(Search *search, GwIndex cell, int move, double cost, double priority)
{
  GwBoard *board = search->board;
  guint8 mark = board->marks[cell];

  board->queued[search->n_seen] = cell;
  search->n_seen += !(mark & GW_MARK_SEEN);
  search->largest = MAX(search->largest, cost);
  board->costs[cell] = cost;
  board->marks[cell] = (mark & GW_MARK_GOAL) | GW_MARK_WAITING | gw_mark_seen_by(move);
  gw_priority_queue_push(&search->queue, cell, priority);
}

/* The moves, a bit each, that reach a new cell or reach a waiting one more cheaply. */
GW_KERNEL guint
list_gains(const Search *search, GwIndex cell, int n_moves, gboolean guarded)
{
  const GwBoard *board = search->board;
  guint8 improvable = search->ranking.heeds_cost ? GW_MARK_WAITING : 0;
  guint moves = 0;

  for (int move = n_moves - 1; move >= 0; move--) {
    GwIndex next = gw_board_move(board, cell, move);
    double cost = board->costs[cell] + gw_ranking_price(&search->ranking, board, move, next);
    guint8 mark = board->marks[next];
    guint gains =
        ((mark & GW_MARK_TAKEN) == 0) | (!!(mark & improvable) & (cost < board->costs[next]));
    if (guarded)
      gains &= !gw_board_guards_block(board, cell, move);
    moves = 2 * moves + gains;
  }
  return moves;
}

static inline void
expand(Search *search, GwIndex cell)
{
  const GwBoard *board = search->board;
  GwCell from = gw_board_cell(board, cell);

  for (guint moves = list_gains(search, cell, board->moves.count, board->guarded); moves;
       moves &= moves - 1) {
    int move = __builtin_ctz(moves);
    GwIndex next = gw_board_move(board, cell, move);
    double cost = board->costs[cell] + gw_ranking_price(&search->ranking, board, move, next);
    enqueue(search, next, move, cost,
            gw_ranking_rank(&search->ranking, cost, from.row + board->moves.moves[move].row,
                            from.column + board->moves.moves[move].column));
  }
  search->peak = MAX(search->peak, search->n_seen - search->steps);
}

/* FALSE once the search has ended. */
static gboolean
take_steps(Search *search, GwRun *run)
{
  GwBoard *board = search->board;

  for (gsize limit = gw_run_get_limit(run); search->steps < limit;) {
    GwIndex cell = gw_priority_queue_pop(&search->queue);
    if (!cell)
      return FALSE;
    guint8 mark = board->marks[cell];
    if (!(mark & GW_MARK_WAITING))
      continue;

    board->marks[cell] = mark & ~GW_MARK_WAITING;
    board->order[search->steps++] = cell;
    if ((mark & GW_MARK_GOAL) && gw_run_reach_goal(run, cell, search->steps))
      return FALSE;
    expand(search, cell);
  }
  return !search->queue.failed;
}

/* The amounts by which one move can raise the priority, or 0 if they are too many to list. */
static int
list_rises(const Search *search, gsize n_starts, double *rises)
{
  const GwRanking *ranking = &search->ranking;
  const GwEstimate *estimate = &ranking->estimate;
  const GwGoalBox *goal = &estimate->boxes[0];
  const double straight = GW_STRAIGHT_UNITS, diagonal = GW_DIAGONAL_UNITS;
  int count = 0;

  if (search->board->weights || !ranking->heeds_cost)
    return 0;
  if (estimate->n_boxes == 0) {
    for (; count < search->board->moves.count; count++)
      rises[count] = ranking->lengths[count];
  } else if (estimate->n_boxes == 1 && goal->top == goal->bottom && goal->left == goal->right &&
             !estimate->euclidean && n_starts == 1) {
    rises[count++] = 2 * straight;
    if (estimate->corner < straight) {
      rises[count++] = 2 * straight - diagonal;
      rises[count++] = 2 * (diagonal - straight);
      rises[count++] = diagonal;
      rises[count++] = 2 * diagonal;
    }
  }
  return count;
}

static double
rank_start(const Search *search, GwIndex start)
{
  GwCell cell = gw_board_cell(search->board, start);
  return gw_ranking_rank(&search->ranking, 0, cell.row, cell.column);
}

static gboolean
run_ranked(GwRun *run, GwRanking ranking, GError **error)
{
  GwResult *result = run->result;
  Search search = {.board = run->board, .ranking = ranking, .peak = result->n_starts};
  double rises[GW_MAX_MOVES];

  for (int move = 0; move < search.board->moves.count; move++)
    search.ranking.lengths[move] = gw_move_measure(&search.board->moves.moves[move]);
  result->detail = g_memdup2(&search.ranking, sizeof search.ranking);
  result->free_detail = g_free;
  gw_priority_queue_init(&search.queue, ranking.newest_first, rises,
                         list_rises(&search, result->n_starts, rises),
                         rank_start(&search, result->starts[0]));
  for (gsize i = 0; i < result->n_starts; i++)
    enqueue(&search, result->starts[i], 0, 0, rank_start(&search, result->starts[i]));

  gw_run_note(run, 0, search.n_seen);
  for (gboolean go_on = TRUE; go_on;) {
    go_on = take_steps(&search, run);
    result->largest = search.largest / GW_STRAIGHT_UNITS;
    if (gw_run_note(run, search.steps, search.n_seen - search.steps) && go_on)
      go_on = gw_run_poll(run);
  }

  search.board->n_seen = search.n_seen;
  result->summary.peak_frontier = search.peak;
  gw_priority_queue_clear(&search.queue);
  return !search.queue.failed || gw_fail_no_memory(error);
}

static gboolean
best_first_run(GwRun *run, GError **error)
{
  const GwAlgorithm *algorithm = run->result->algorithm;
  GwRanking ranking = {.heeds_cost = algorithm != &gw_greedy};

  if (algorithm != &gw_dijkstra) {
    ranking.newest_first = TRUE;
    ranking.estimate = gw_estimate_make(run->result->scene);
  }
  return run_ranked(run, ranking, error);
}

static const GwEngine engine = {
    .parts = GW_BOARD_COSTS,
    .run = best_first_run,
    .seek = gw_best_first_seek,
    .get_cell = gw_best_first_get_cell,
    .get_entry = gw_best_first_get_entry,
    .read_row = gw_best_first_read_row,
    .get_distance = gw_best_first_get_distance,
    .trace = gw_replay_trace,
};

const GwAlgorithm gw_dijkstra = {
    .name = "dijkstra",
    .title = N_("Dijkstra"),
    .short_title = N_("Dijkstra"),
    .explanation = N_("Always enters the cheapest waiting cell, so its path costs the least"),
    .quantity = GW_QUANTITY_COST,
    .frontier = GW_FRONTIER_PRIORITY,
    .promise = GW_PROMISE_LEAST_COST,
    .uses_markers = TRUE,
    .uses_costs = TRUE,
    .can_cover_grid = TRUE,
    .has_nearest_start = TRUE,
    .engine = &engine,
};

const GwAlgorithm gw_astar = {
    .name = "astar",
    .title = N_("A*"),
    .short_title = N_("A*"),
    .explanation = N_("Adds an estimate of the cost to come, and finds the cheapest path sooner"),
    .quantity = GW_QUANTITY_COST,
    .frontier = GW_FRONTIER_PRIORITY,
    .promise = GW_PROMISE_LEAST_COST,
    .uses_markers = TRUE,
    .uses_costs = TRUE,
    .can_cover_grid = TRUE,
    .engine = &engine,
};

const GwAlgorithm gw_greedy = {
    .name = "greedy",
    .title = N_("Greedy best-first"),
    .short_title = N_("Greedy"),
    .explanation = N_("Heads for whatever looks nearest to the goal; its path may not be the best"),
    .quantity = GW_QUANTITY_COST,
    .frontier = GW_FRONTIER_PRIORITY,
    .promise = GW_PROMISE_NOTHING,
    .uses_markers = TRUE,
    .uses_costs = TRUE,
    .can_cover_grid = TRUE,
    .engine = &engine,
};

/* 0-1 BFS. When every move costs 0 or 1, a deque keeps itself in Dijkstra's order: a free move
 * joins the front, and a paid one the back. */
#include "maze/search/plain/recorder.h"

#include <glib/gi18n.h>

static void
search(GwRecorder *run)
{
  for (GwState start; gw_next_start(run, &start);) {
    gw_set_value(run, start, 0);
    gw_push(run, start);
  }

  while (gw_is_waiting(run)) {
    GwState at = gw_pop(run);
    gw_mark(run, at);
    if (gw_is_goal(run, at))
      gw_reach_goal(run, at);
    for (GwSuccessor next; gw_next_move(run, &next);) {
      if (!gw_is_open(run, &next) || gw_is_seen(run, next.state))
        continue;
      double cost = gw_get_value(run, at) + next.cost;
      if (!gw_is_cheaper(run, next.state, cost))
        continue;
      gw_set_value(run, next.state, cost);
      if (gw_test(run, "free", next.cost == 0))
        gw_push_front(run, next.state);
      if (gw_test(run, "paid", next.cost > 0))
        gw_push(run, next.state);
    }
  }
}

static gboolean
check(const GwSpace *space, GError **error)
{
  const GwScene *scene = space->scene;
  gboolean all_cost_one =
      !gw_rule_set_has(&scene->rules, GW_RULE_SLIDE) && !gw_grid_is_weighted(scene->grid);

  for (int i = 0; i < scene->moves.count; i++)
    all_cost_one &= gw_move_measure(&scene->moves.moves[i]) == GW_STRAIGHT_UNITS;
  return ((all_cost_one || gw_rule_set_has(&scene->rules, GW_RULE_DIG)) &&
          scene->rules.values[GW_RULE_TURN] == 0) ||
         gw_fail(
             error, GW_ERROR_INVALID,
             _("0-1 BFS needs every move to cost 0 or 1, and here some cost more: use Dijkstra"));
}

static const char listing[] = "// A push replaces a cell's earlier entry.\n"
                              "double search(void) {\n"
                              "  for (int i = 0; i < n_starts; i++) { @starts\n"
                              "    int r = start[i].r, c = start[i].c; @start\n"
                              "    cost[r][c] = 0; @value\n"
                              "    push_back(r, c); @push\n"
                              "  }\n"
                              "  while (!is_empty()) { @while\n"
                              "    Cell at = pop_front(); @enter\n"
                              "    seen[at.r][at.c] = true; @mark\n"
                              "    if (goal[at.r][at.c]) @goal\n"
                              "      return cost[at.r][at.c]; @found\n"
                              "    for (int k = 0; k < n_moves; k++) { @moves\n"
                              "      int r = at.r + dr[k], c = at.c + dc[k]; @try\n"
                              "      if (!inside(r, c)) continue; @inside\n"
                              "      if (wall[r][c]) continue; @wall\n"
                              "      if (seen[r][c]) continue; @seen\n"
                              "      double g = cost[at.r][at.c] + fee(at, k); @price\n"
                              "      if (g >= cost[r][c]) continue; @dearer\n"
                              "      cost[r][c] = g; @value\n"
                              "      if (fee(at, k) == 0) @free\n"
                              "        push_front(r, c); @push\n"
                              "      if (fee(at, k) == 1) @paid\n"
                              "        push_back(r, c); @push\n"
                              "    }\n"
                              "  }\n"
                              "  return -1; @end\n"
                              "}\n";

const GwAlgorithm gw_zero_one = {
    .name = "zero-one",
    .title = N_("0-1 breadth-first (deque)"),
    .short_title = N_("0-1 BFS"),
    .explanation = N_(
        "Free moves join the front of a deque and paid ones the back, so its path costs the least"),
    .family = GW_FAMILY_COSTS,
    .quantity = GW_QUANTITY_COST,
    .frontier = GW_FRONTIER_DEQUE,
    .promise = GW_PROMISE_LEAST_COST,
    .uses_markers = TRUE,
    .uses_costs = TRUE,
    .can_cover_grid = TRUE,
    .has_nearest_start = TRUE,
    .resumes = TRUE,
    .tuned = &gw_tuned_best_first, /* with no free moves, these are Dijkstra's steps */
    .check = check,
    .search = search,
    .listing = listing,
};

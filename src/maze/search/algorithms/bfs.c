/* Breadth-first search. */
#include "maze/search/plain/recorder.h"

#include <glib/gi18n.h>

static void
enqueue(GwRecorder *run, GwState state, double distance)
{
  gw_mark(run, state);
  gw_set_value(run, state, distance);
  gw_push(run, state);
}

static void
search(GwRecorder *run)
{
  for (GwState start; gw_next_start(run, &start);)
    enqueue(run, start, 0);
  GwState goal = gw_find_start_on_goal(run);
  if (goal != GW_NO_STATE)
    gw_reach_goal(run, goal);

  while (gw_is_waiting(run)) {
    GwState at = gw_pop(run);
    for (GwSuccessor next; gw_next_move(run, &next);) {
      if (!gw_is_open(run, &next) || gw_is_seen(run, next.state))
        continue;
      enqueue(run, next.state, gw_get_value(run, at) + 1);
      if (gw_is_goal(run, next.state))
        gw_reach_goal(run, next.state);
    }
  }
}

static const char listing[] = "int search(void) {\n"
                              "  for (int i = 0; i < n_starts; i++) { @starts\n"
                              "    int r = start[i].r, c = start[i].c; @start\n"
                              "    seen[r][c] = true; @mark\n"
                              "    dist[r][c] = 0; @value\n"
                              "    queue[tail++] = (Cell){r, c}; @push\n"
                              "  }\n"
                              "  if (a_start_is_goal()) @goal\n"
                              "    return 0; @found\n"
                              "  while (head < tail) { @while\n"
                              "    Cell at = queue[head++]; @enter\n"
                              "    for (int k = 0; k < n_moves; k++) { @moves\n"
                              "      int r = at.r + dr[k], c = at.c + dc[k]; @try\n"
                              "      if (!inside(r, c)) continue; @inside\n"
                              "      if (wall[r][c]) continue; @wall\n"
                              "      if (seen[r][c]) continue; @seen\n"
                              "      seen[r][c] = true; @mark\n"
                              "      dist[r][c] = dist[at.r][at.c] + 1; @value\n"
                              "      queue[tail++] = (Cell){r, c}; @push\n"
                              "      if (goal[r][c]) @goal\n"
                              "        return dist[r][c]; @found\n"
                              "    }\n"
                              "  }\n"
                              "  return -1; @end\n"
                              "}\n";

const GwAlgorithm gw_bfs = {
    .name = "bfs",
    .title = N_("Breadth-first"),
    .short_title = N_("Breadth-first"),
    .explanation =
        N_("Spreads outwards one layer at a time, so the first path has the fewest moves"),
    .family = GW_FAMILY_BASIC,
    .quantity = GW_QUANTITY_DISTANCE,
    .frontier = GW_FRONTIER_QUEUE,
    .promise = GW_PROMISE_FEWEST_MOVES,
    .uses_markers = TRUE,
    .can_cover_grid = TRUE,
    .has_nearest_start = TRUE,
    .resumes = TRUE,
    .tuned = &gw_tuned_bfs,
    .tuned_for_rules = &gw_tuned_ruled_bfs,
    .search = search,
    .listing = listing,
};

/* The same code is a mistake under rules, where it needs seen[r][c][keys] and has seen[r][c]. */
const GwAlgorithm gw_bfs_cells = {
    .name = "bfs-cells",
    .title = N_("Breadth-first, marking only cells (a mistake)"),
    .short_title = N_("Marking cells"),
    .explanation =
        N_("Never enters a cell twice, even with a new key, so under rules it may miss the path"),
    .family = GW_FAMILY_VARIANTS,
    .quantity = GW_QUANTITY_DISTANCE,
    .frontier = GW_FRONTIER_QUEUE,
    .uses_markers = TRUE,
    .can_cover_grid = TRUE,
    .marks_cells = TRUE,
    .resumes = TRUE,
    .tuned = &gw_tuned_bfs,
    .search = search,
    .listing = listing,
};

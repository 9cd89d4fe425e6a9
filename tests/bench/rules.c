/* rules [RULE]: times a search under each rule against a plain program for that one problem. */
#include "grids.h"
#include "maze/generate/generate.h"
#include "maze/grid/floors.h"
#include "maze/rules/rule.h"
#include "plain-rules.h"
#include "rounds.h"

#include <stdio.h>
#include <stdlib.h>

#define KEYS_A_STAGE 11
#define SMALL_SIDE 52

static const struct {
  const char *rule, *grid, *algorithm;
} problems[] = {
    {"keys", "25%", "bfs"},        {"portals", "25%", "bfs"},   {"fire", "25%", "bfs"},
    {"break=10", "25%", "bfs"},    {"break=10", "maze", "bfs"}, {"break=10", "rooms", "bfs"},
    {"dig", "60%", "zero-one"},    {"climb=2", "10%", "bfs"},   {"one-way", "25%", "bfs"},
    {"turn=3", "25%", "dijkstra"}, {"slide", "25%", "bfs"},     {"wrap", "25%", "bfs"},
    {"size=2", "5%", "bfs"},       {"floors=4", "25%", "bfs"},
};

/* What the start reaches with a wall on @gate. */
static GwResult *
reach_short_of(const GwScene *maze, GwCell gate)
{
  g_autoptr(GwScene) scene = gw_scene_copy(maze);

  gw_grid_set_wall(scene->grid, gate.row, gate.column, TRUE);
  return run_search("bfs", scene, NULL);
}

/* Rows of doors cut the way from corner to corner into stages. The keys to each row lie anywhere in
 * the stage before it, so they can be fetched in any order. */
static GwScene *
make_key_maze(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  g_autoptr(GwScene) maze =
      gw_generate(gw_generator_find("kruskal", NULL), KEY_SIDE, KEY_SIDE, 1, 0, NULL);
  g_autoptr(GwResult) result = run_search("bfs", maze, NULL);
  GwScene *scene = gw_scene_copy(maze);
  GwPath way = gw_result_get_path(result);
  int length = way.length / (GW_MAX_KEYS / KEYS_A_STAGE + 2);

  for (int letter = 0; letter < GW_MAX_KEYS; letter++) {
    int first = letter / KEYS_A_STAGE * length;
    g_autoptr(GwResult) earlier = reach_short_of(maze, way.cells[first + KEYS_A_STAGE]);
    g_autoptr(GwResult) stage = reach_short_of(maze, way.cells[first + length]);
    GwCell door = way.cells[first + length + letter % KEYS_A_STAGE], key;
    do {
      key.row = g_rand_int_range(random, 0, KEY_SIDE);
      key.column = g_rand_int_range(random, 0, KEY_SIDE);
    } while (gw_grid_get_thing(scene->grid, key.row, key.column) ||
             gw_result_get_distance(earlier, key) >= 0 || gw_result_get_distance(stage, key) < 0);
    gw_grid_set_thing(scene->grid, key.row, key.column, gw_thing(GW_THING_KEY, letter));
    gw_grid_set_thing(scene->grid, door.row, door.column, gw_thing(GW_THING_DOOR, letter));
  }
  g_array_set_size(scene->goals, 0);
  gw_rule_set_add(&scene->rules, GW_RULE_KEYS, 0);
  return scene;
}

/* Puts @count of @thing on cells away from the markers. */
static void
scatter(GwGrid *grid, GRand *random, GwThing thing, int count)
{
  while (count > 0) {
    int row = g_rand_int_range(random, 10, grid->rows - 10);
    int column = g_rand_int_range(random, 0, grid->columns);
    if (!gw_grid_is_wall(grid, row, column) && !gw_grid_get_thing(grid, row, column)) {
      gw_grid_set_thing(grid, row, column, thing);
      count--;
    }
  }
}

static GwScene *
make_problem(const char *rule, const char *walls, int side)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(3);
  GwScene *scene = make_grid(walls, g_str_has_prefix(rule, "floors") ? side - 1 : side);
  const GwRuleSet *rules = &scene->rules;
  GwGrid *grid = scene->grid;

  g_assert_true(gw_rule_set_parse(&scene->rules, rule, NULL));
  if (gw_rule_set_has(rules, GW_RULE_WRAP))
    gw_markers_add(scene->goals, gw_cell(grid->rows - 1, 0)); /* far from the start at the centre */
  else
    place_corner_to_corner(scene);
  for (int i = 0; gw_rule_set_has(rules, GW_RULE_KEYS) && i < FEW_KEYS; i++) {
    scatter(grid, random, gw_thing(GW_THING_KEY, i), 1);
    scatter(grid, random, gw_thing(GW_THING_DOOR, i), side);
  }
  for (int i = 0; gw_rule_set_has(rules, GW_RULE_PORTALS) && i < 3; i++)
    scatter(grid, random, gw_thing(GW_THING_PORTAL, i), 2);
  for (int i = 0; gw_rule_set_has(rules, GW_RULE_ONE_WAY) && i < 4; i++)
    scatter(grid, random, gw_thing(GW_THING_ARROW, i), side * side / 100);
  if (gw_rule_set_has(rules, GW_RULE_FIRE))
    gw_grid_set_thing(grid, 1, 1, gw_thing(GW_THING_FIRE, 0));
  for (int i = 0; gw_rule_set_has(rules, GW_RULE_CLIMB) && i < side * side; i++)
    gw_grid_set_height(grid, i / side, i % side, g_rand_int_range(random, 0, 5));
  for (int floor = 1; floor < gw_floors_of(scene).count; floor++)
    for (int row = 0; row < grid->rows; row++)
      gw_grid_set_wall(grid, row, gw_floors_place(gw_floors_of(scene), floor, -1), TRUE);
  return scene;
}

/* Takes @scene. */
static void
race(const char *rule, const char *walls, const char *algorithm, GwScene *scene,
     double (*solve)(const GwScene *scene))
{
  if (SAVED_INPUTS) {
    g_autofree char *name = g_strjoin(", ", rule, walls, NULL);
    save_scene(name, algorithm, scene);
    gw_scene_free(scene);
    return;
  }

  Timing timing = time_against(algorithm, scene, 0, solve);
  const GwSummary *summary = &timing.summary;

  if (solve(scene) != (g_str_equal(algorithm, "bfs") ? (double)summary->moves : summary->cost))
    g_error("The answers differ under “%s”", rule);
  printf("  %-9s %-6s %-9s %4d %9lld %6lld %8.2f %8.2f %7.2f× (%.2f–%.2f)\n", rule, walls,
         algorithm, scene->grid->rows, (long long)summary->steps, (long long)summary->moves,
         timing.ours * 1000, timing.theirs * 1000, timing.ratio, timing.least, timing.most);
  gw_scene_free(scene);
}

int
main(int argc, char **argv)
{
  static const int sides[] = {SMALL_SIDE, LARGE_SIDE};
  const char *wanted = argc > 1 ? argv[1] : "";

  printf("rules: a search under each against a plain program for that problem\n");
  printf("  %-9s %-6s %-9s %4s %9s %6s %8s %8s %8s (range)\n", "Rule", "Grid", "Search", "Side",
         "States", "Moves", "Our ms", "Their ms", "Ratio");
  if (g_str_has_prefix("keys", wanted))
    race("26 keys", "maze", "bfs", make_key_maze(), plain_collect_keys);
  for (guint i = 0; i < G_N_ELEMENTS(problems); i++)
    for (guint k = 0; g_str_has_prefix(problems[i].rule, wanted) && k < G_N_ELEMENTS(sides); k++)
      race(problems[i].rule, problems[i].grid, problems[i].algorithm,
           make_problem(problems[i].rule, problems[i].grid, sides[k]), plain_solve);
  return EXIT_SUCCESS;
}

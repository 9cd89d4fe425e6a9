#include "helpers.h"
#include "judge/cases.h"
#include "support/scenes.h"

#include <string.h>

#define MAZE "5 4\n0 0 1 0\n0 0 0 0\n0 0 1 0\n0 1 0 0\n0 0 0 1\n1 1 4 3\n"

static void
assert_answer(const char *problem, const char *input, const char *expected)
{
  g_autoptr(GwScene) scene = read_input(problem, input);
  g_autofree char *answer = gw_problem_answer(problem_named(problem), scene, NULL, NULL);

  g_assert_cmpstr(answer, ==, expected);
}

static void
test_answers(void)
{
  static const char *const cases[][3] = {
      {"knight", "2 3 1 1", "0    -1   -1   \n-1   -1   1    \n"},
      {"p1443", "1 1 1 1", "0    \n"},
      {"fill", "3 0 1 0 1 0 1 0 1 0", "0 1 0 \n1 2 1 \n0 1 0 \n"},
      {"fill", "1 1", "1 \n"},
      {"nearest", "2 9 3 3  1 1 1 1 2 9  2 2 1 6 2 2", "2\n4\n2\n"},
      {"nearest", "2 2 0 1 1 1", "-1\n"},
      {"nearest", "2 2 1 0 1 1", ""},
      {"shortest", MAZE, "7\n"},
      {"shortest", "1 3 0 1 0 1 1 1 3", "-1\n"},
      {"shortest", "1 2 1 0 1 1 1 2", "-1\n"},
      {"shortest", "1 1 1 1 1 1 1", "-1\n"},
      {"route", MAZE, "7\n4,3\n4,4\n3,4\n2,4\n2,3\n2,2\n1,2\n"},
      {"route", "1 1 0 1 1 1 1", "0\n"},
      {"route", "1 2 0 1 1 1 1 2", "-1\n"},
      {"count-paths", "5 5 0 1 1 5 5", "8512\n"},
      {"count-paths", "2 2 1 1 1 2 2 2 2", "0\n"},
      {"count-paths", "2 2 1 1 1 2 2 1 1", "0\n"},
      {"count-paths", "2 2 2 1 1 1 1 2 2 2 2", "1\n"},
      {"labyrinth", "3 3\n...\nB#.\n#A.\n", "YES\n6\nRUULLD\n"},
      {"CSES1193", "1 3\nA#B", "NO\n"},
      {"rooms", "2 3\n. # .\n# . #\n", "3\n"},
      {"rooms", "1 1 #", "0\n"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
    assert_answer(cases[i][0], cases[i][1], cases[i][2]);
}

static void
test_long_distances_stay_apart(void)
{
  g_autoptr(GwScene) scene = read_input("knight", "2 20001 1 1");
  g_autofree char *answer = gw_problem_answer(problem_named("knight"), scene, NULL, NULL);

  g_assert_nonnull(strstr(answer, " 10000 \n"));
}

static void
test_as_people_save(gconstpointer problem)
{
  static const char *const changes[][2] = {
      {"\n", "\r\n"},     {"\n", "\r"}, {"\n", "  \n\n "}, {"\n", " "},
      {"\n", "\u200B\n"}, {" ", "\t"},  {" ", "\u00A0"},   {" ", "\u3000"},
  };
  const char *name = ((const GwProblem *)problem)->name,
             *example = ((const GwProblem *)problem)->example;
  g_autoptr(GwScene) clean = read_input(name, example);

  for (gsize i = 0; i < G_N_ELEMENTS(changes); i++) {
    g_autoptr(GString) text = g_string_new(example);
    g_string_replace(text, changes[i][0], changes[i][1], 0);
    g_string_prepend(text, "\uFEFF");
    g_autoptr(GwScene) scene = read_input(name, text->str);
    g_assert_true(gw_scene_equal(scene, clean));
  }
}

static void
test_bad_inputs(void)
{
  static const char *const cases[][3] = {
      {"knight", "", "in:1:1: Number of rows: the input ends*"},
      {"knight", "3 3 1\n\n", "in:1:6: Column of a start: the input ends*"},
      {"knight", "3 3 4 1", "in:1:5: Row of a start: “4” is not*from 1 to 3"},
      {"knight", "\uFEFF3\u30003 1 0", "in:1:7: Column of a start: “0”*"},
      {"knight", "3,3,1,1", "in:1:1: Number of rows: “3,3,1,1”*"},
      {"knight", "18446744073709551619 3 1 1", "in:1:1: Number of rows*"},
      {"knight", "\n60000 60000 1 1", "in:2:1: *"},
      {"knight", "3 3 1 1\r\n\r\n5", "in:3:1: The input is complete before “5”*"},
      {"knight",
       "\xFF\xFE"
       "3",
       "in:1:1: This is not UTF-8*"},
      {"fill", "2\r0 0\r0 2", "in:3:3: Row 2, column 2 is “2”*"},
      {"fill", "2\n01\n10", "in:2:1: Row 1, column 1 is “01”*spaces*"},
      {"fill", "2\n0 0\n0\n", "in:3:2: The input ends before row 2, column 2*"},
      {"nearest", "2 2 1 200000000 1 1", "in:1:20: Row of a query: the input ends*"},
      {"count-paths", "2 2 -1", "in:1:5: Number of walls*"},
      {"rooms", "2 3\n..\n...\n", "in:2:3: Row 1 is too short*"},
      {"rooms", "2 3\n....\n...\n", "in:2:4: Row 1 is too long*"},
      {"rooms", "2 3\n...\n", "in:2:4: The input ends before row 2*"},
      {"rooms", "1 3\n.＃.", "in:2:2: “＃” is not a cell*"},
      {"labyrinth", "1 3\nABA", "in:2:3: This is a second “A”*"},
      {"labyrinth", "1 2\nA.", "in:2:3: The map has no “B”*"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = bytes_of(cases[i][1]);
    g_assert_null(gw_problem_read(problem_named(cases[i][0]), bytes, "in", &error));
    assert_matches(error->message, cases[i][2]);
  }
}

static void
test_fits(void)
{
  static const char *const cases[][2] = {
      {"3 3 1 1", "knight "},
      {MAZE, "shortest route "},
      {"2 2 1\n1 1 2 2\n1 2\n", "count-paths "},
      {"1 2\nAB", "labyrinth "},
      {"1 2\n.#", "rooms "},
      {"9999 9999 1 1", ""},
      {"S.#\n..G\n", ""},
      {"", ""},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GBytes) bytes = bytes_of(cases[i][0]);
    g_autoptr(GString) names = g_string_new(NULL);
    for (int j = 0; gw_problems[j]; j++)
      if (gw_problem_fits(gw_problems[j], bytes))
        g_string_append_printf(names, "%s ", gw_problems[j]->name);
    g_assert_cmpstr(names->str, ==, cases[i][1]);
  }
}

static void
test_edited_scenes(void)
{
  static const char *const cases[][4] = {
      {"shortest", "S#/.G", "-1,0;0,-1;1,0;0,1", "2 2\n0 1\n0 0\n1 1 2 2\n"},
      {"rooms", "S#G", "4", "1 3\n.#.\n"},
      {"fill", "...", "4", "*square*"},
      {"knight", "S#", "knight", "*no walls*"},
      {"knight", "S.", "4", "*knight’s moves*"},
      {"knight", "S.", "xiangqi", "*knight’s moves*"},
      {"knight", "SS", "knight", "*one start"},
      {"route", "S.", "4", "*one goal"},
      {"route", "S.G", "8", "*4-way*"},
      {"route", "S5G", "4", "*no costs*"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GwScene) scene = scene_from_art(cases[i][1]);
    g_assert_true(gw_move_set_parse(&scene->moves, cases[i][2], NULL));
    g_autofree char *input = gw_problem_write(problem_named(cases[i][0]), scene, &error);
    assert_matches(input ? input : error->message, cases[i][3]);
  }
}

static void
test_endless_answer_is_cancelled(void)
{
  g_autoptr(GwScene) scene = read_input("count-paths", "12 12 0 1 1 12 12");
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(GError) error = NULL;

  g_cancellable_cancel(cancellable);
  g_assert_null(gw_problem_answer(problem_named("count-paths"), scene, cancellable, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
check_cases(const GwProblem *problem, int total)
{
  const GwRules *rules = problem->rules;
  GwDice dice = {total};
  int at_limit = 0, oblong = 0;

  for (int i = 0; i < total; i++) {
    g_autoptr(GwScene) scene = gw_case_make(rules, i, total, &dice, NULL);
    g_autofree char *input = gw_problem_write(problem, scene, NULL);
    g_autoptr(GwScene) again = read_input(problem->name, input);
    g_assert_true(gw_rules_allow_case(rules, scene));
    g_assert_true(gw_scene_equal(scene, again));
    if (i < total / 2)
      g_assert_cmpint(MAX(scene->grid->rows, scene->grid->columns), <=, GW_SMALL_SIDE);
    at_limit += MIN(scene->grid->rows, scene->grid->columns) == rules->max_side;
    oblong += scene->grid->rows != scene->grid->columns;
  }
  g_assert_cmpint(at_limit, >, 0);
  g_assert_cmpint(oblong > 0, ==, !rules->square && total > 2);
}

static void
test_cases(gconstpointer problem)
{
  check_cases(problem, 1);
  check_cases(problem, 12);
  check_cases(problem, 1000);
}

static void
test_corpus(void)
{
  static const char *const samples[][2] = {
      {"AHA_1", "shortest"}, {"CSES1192", "CSES1192"},     {"CSES1193", "CSES1193"},
      {"P1162", "P1162"},    {"P1162_statement", "P1162"}, {"P1332", "P1332"},
      {"P1443", "P1443"},    {"P1605", "P1605"},
  };
  const char *corpus = g_getenv("GRIDWALK_CORPUS");

  if (!corpus) {
    g_test_skip("GRIDWALK_CORPUS is not set");
    return;
  }
  for (gsize i = 0; i < G_N_ELEMENTS(samples); i++) {
    g_autofree char *in = g_strdup_printf("%s/judges/%s.in", corpus, samples[i][0]);
    g_autofree char *out = g_strdup_printf("%s/judges/%s.out", corpus, samples[i][0]);
    g_autofree char *input = NULL, *output = NULL;
    g_assert_true(g_file_get_contents(in, &input, NULL, NULL));
    g_assert_true(g_file_get_contents(out, &output, NULL, NULL));
    g_autoptr(GwScene) scene = read_input(samples[i][1], input);
    g_autoptr(GBytes) published = bytes_of(output);
    g_autoptr(GwComparison) comparison =
        gw_compare(problem_named(samples[i][1]), scene, published, NULL, NULL);
    g_assert_true(comparison->right);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/problems/answers", test_answers);
  g_test_add_func("/problems/long-distances", test_long_distances_stay_apart);
  g_test_add_func("/problems/bad-inputs", test_bad_inputs);
  g_test_add_func("/problems/fits", test_fits);
  g_test_add_func("/problems/edited-scenes", test_edited_scenes);
  g_test_add_func("/problems/cancelled", test_endless_answer_is_cancelled);
  g_test_add_func("/problems/corpus", test_corpus);
  for (int i = 0; gw_problems[i]; i++) {
    g_autofree char *saved = g_strdup_printf("/problems/%s/as-people-save", gw_problems[i]->name);
    g_autofree char *cases = g_strdup_printf("/problems/%s/cases", gw_problems[i]->name);
    g_test_add_data_func(saved, gw_problems[i], test_as_people_save);
    g_test_add_data_func(cases, gw_problems[i], test_cases);
  }
  return g_test_run();
}

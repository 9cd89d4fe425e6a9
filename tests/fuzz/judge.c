/* Each judge problem's two parsers: that of its input, and that of a program's output. */
#include "fuzz/target.h"
#include "judge/compare.h"

#include <string.h>

#define MAX_SIDE 200

/* A few bytes can describe a valid grid of millions of cells, which would only slow the search. */
static gboolean
could_be_large(GBytes *input)
{
  gsize size;
  const char *data = g_bytes_get_data(input, &size);
  int number = 0;

  for (gsize i = 0; i <= size; i++) {
    gboolean digit = i < size && g_ascii_isdigit(data[i]);
    if (!digit && number > MAX_SIDE && number <= GW_MAX_SIDE)
      return TRUE;
    number = digit ? MIN(number * 10 + data[i] - '0', GW_MAX_SIDE + 1) : 0;
  }
  return FALSE;
}

static GwScene *
read_text(const GwProblem *problem, const char *text)
{
  g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
  g_autoptr(GError) error = NULL;
  GwScene *scene = gw_problem_read(problem, bytes, "written", &error);

  g_assert_no_error(error);
  return scene;
}

static void
check_input(const GwProblem *problem, GBytes *input)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GwScene) scene = gw_problem_read(problem, input, "input", &error);

  g_assert_cmpint(gw_problem_fits(problem, input), ==, scene != NULL);
  if (!scene) {
    assert_refusal(error);
    return;
  }

  g_autofree char *text = gw_problem_write(problem, scene, &error);
  g_assert_no_error(error);
  g_autoptr(GwScene) again = read_text(problem, text);
  g_assert_true(gw_scene_same_problem(again, scene));
}

static void
check_output(const GwProblem *problem, GBytes *output)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GwScene) scene = read_text(problem, problem->example);
  g_autoptr(GwComparison) comparison = gw_compare(problem, scene, output, NULL, &error);

  g_assert_no_error(error);
  g_assert_true(g_utf8_validate(comparison->sentence, -1, NULL));
  for (guint i = 0; i < comparison->path->len; i++) {
    GwCell cell = gw_markers_get(comparison->path, i);
    g_assert_true(gw_grid_contains(scene->grid, cell.row, cell.column));
  }
  for (guint i = 0; i < comparison->cells->len; i++) {
    const GwDifference *difference = &g_array_index(comparison->cells, GwDifference, i);
    g_assert_true(gw_grid_contains(scene->grid, difference->cell.row, difference->cell.column));
    g_assert_true(g_utf8_validate(difference->actual, -1, NULL));
  }
}

void
fuzz_input(GBytes *input)
{
  gboolean small = !could_be_large(input);

  for (int i = 0; gw_problems[i]; i++) {
    if (small)
      check_input(gw_problems[i], input);
    check_output(gw_problems[i], input);
  }
}

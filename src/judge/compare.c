#include "judge/mistakes.h"

#include <glib/gi18n.h>

gboolean
gw_comparison_fail(GwComparison *comparison, const char *format, ...)
{
  va_list arguments;

  va_start(arguments, format);
  comparison->sentence = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  return FALSE;
}

void
gw_comparison_mark(GwComparison *comparison, GwCell cell, GwToken expected, GwToken actual)
{
  if (comparison->cells->len < GW_MAX_DIFFERENCES) {
    GwDifference difference = {cell, gw_token_show(expected), gw_token_show(actual)};
    g_array_append_val(comparison->cells, difference);
  }
}

static void
clear_difference(gpointer data)
{
  GwDifference *difference = data;

  g_free(difference->expected);
  g_free(difference->actual);
}

static GwComparison *
comparison_new(void)
{
  GwComparison *comparison = g_new0(GwComparison, 1);

  comparison->cells = g_array_new(FALSE, FALSE, sizeof(GwDifference));
  g_array_set_clear_func(comparison->cells, clear_difference);
  comparison->path = g_array_new(FALSE, FALSE, sizeof(GwCell));
  comparison->shorter = g_array_new(FALSE, FALSE, sizeof(GwCell));
  return comparison;
}

void
gw_comparison_free(GwComparison *comparison)
{
  if (!comparison)
    return;
  g_free(comparison->sentence);
  g_free(comparison->expected);
  g_array_unref(comparison->cells);
  g_array_unref(comparison->path);
  g_array_unref(comparison->shorter);
  g_free(comparison);
}

GwComparison *
gw_compare(const GwProblem *problem, const GwScene *scene, GBytes *output,
           GCancellable *cancellable, GError **error)
{
  g_autoptr(GwComparison) comparison = comparison_new();
  g_autoptr(GwResult) result =
      gw_rules_solve(problem->rules, scene, &comparison->expected, cancellable, error);
  GwScanner scanner = gw_scanner_for_bytes(output);

  if (!result)
    return NULL;
  gw_scanner_skip_blanks(&scanner);
  if (scanner.next < scanner.end)
    problem->rules->compare(result, &scanner, comparison);
  else if (*comparison->expected)
    gw_comparison_fail(comparison, _("The output is empty."));

  if (!comparison->sentence) {
    comparison->right = TRUE;
    comparison->sentence = g_strdup(_("The output is right."));
    g_array_set_size(comparison->path, 0);
  } else if (!g_utf8_validate_len(scanner.begin, scanner.end - scanner.begin, NULL)) {
    g_autofree char *sentence = comparison->sentence;
    /* Translators: %s is a sentence on what is wrong with the output. */
    gw_comparison_fail(
        comparison, _("%s The output has bytes that are not UTF-8 text, shown as “�”."), sentence);
  }
  return g_steal_pointer(&comparison);
}

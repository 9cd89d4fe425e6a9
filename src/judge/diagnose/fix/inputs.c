/* The inputs that edits are tried on, and what those say that a program should hold. */
#include "judge/diagnose/fix/search.h"

#include "judge/cases/trials.h"
#include "judge/learn/learn.h"

#define MOST_POOL 60
#define LARGEST_POOLED 200 /* cells */
#define LARGEST_MODEST 5000
#define ANSWERING_MICROSECONDS 8000000 /* since an accepted solution may be slow to answer */
#define MOST_SYMBOLS 8
#define MOST_WORDS 10
#define LONGEST_WORD 60

gboolean
gw_test_case_is_modest(const GwTestCase *test_case)
{
  GwInputSize size = gw_input_get_size(test_case->input);
  return size.cells + size.entries <= LARGEST_MODEST &&
         strlen(test_case->text) <= 8 * LARGEST_MODEST;
}

/* The commonest first. A digit counts only where it is common, as it is in a grid of digits. */
static char *
list_symbols(const GPtrArray *pool)
{
  GString *symbols = g_string_new(NULL);
  gsize counts[128] = {0}, total = 0;

  for (guint i = 0; i < pool->len; i++) {
    const char *text = ((GwTestCase *)pool->pdata[i])->text;

    for (const char *at = *text == '[' ? text : text + strcspn(text, "\n");
         *at && gw_test_case_is_modest(pool->pdata[i]); at++)
      if (g_ascii_isgraph(*at) && !strchr("[],\"'\\", *at)) {
        counts[(int)*at]++;
        total++;
      }
  }
  while (symbols->len < MOST_SYMBOLS) {
    int best = 0;

    for (int symbol = 1; symbol < 128; symbol++)
      if (counts[symbol] > MAX(counts[best], g_ascii_isdigit(symbol) ? total / 12 : 0))
        best = symbol;
    if (!best)
      break;
    g_string_append_c(symbols, best);
    counts[best] = 0;
  }
  return g_string_free(symbols, FALSE);
}

/* Runs of words, such as "Escaped in" and "minute(s).", and a lone -1. */
static GStrv
list_words(const GPtrArray *pool)
{
  g_autoptr(GRegex) regex =
      g_regex_new("^-1$|[A-Za-z][A-Za-z !.:#()-]*(?<! )", G_REGEX_MULTILINE, 0, NULL);
  GPtrArray *words = g_ptr_array_new();

  for (guint i = 0; i < pool->len; i++) {
    g_autoptr(GMatchInfo) match = NULL;

    if (!gw_test_case_is_modest(pool->pdata[i]))
      continue;
    for (g_regex_match(regex, ((GwTestCase *)pool->pdata[i])->expected, 0, &match);
         g_match_info_matches(match) && words->len < MOST_WORDS; g_match_info_next(match, NULL)) {
      g_autofree char *word = g_match_info_fetch(match, 0);

      if (strlen(word) <= LONGEST_WORD &&
          !g_ptr_array_find_with_equal_func(words, word, g_str_equal, NULL))
        g_ptr_array_add(words, g_steal_pointer(&word));
    }
  }
  g_ptr_array_add(words, NULL);
  return (GStrv)g_ptr_array_free(words, FALSE);
}

void
gw_fix_search_gather(GwFixSearch *search, const GwReport *report)
{
  GPtrArray *pool = search->pool;

  for (guint i = 0; i < report->tests->len; i++)
    g_ptr_array_add(pool, gw_test_case_ref(gw_report_get_test(report, i)->test_case));
  for (int i = 0; i < MIN(gw_suite_count_cases(search->suite), MOST_POOL); i++) {
    g_autoptr(GwInput) input = gw_suite_get_input(search->suite, i, NULL);
    g_autoptr(GwTestCase) test_case =
        input && (gw_input_get_size(input).cells <= LARGEST_POOLED || pool->len < MOST_POOL / 3)
            ? gw_suite_get_case(search->suite, i, search->attempting.cancellable, NULL)
            : NULL;

    if (test_case && test_case->expected && gw_test_case_is_modest(test_case))
      g_ptr_array_add(pool, g_steal_pointer(&test_case));
  }
  search->symbols = list_symbols(pool);
  search->words = list_words(pool);
}

GwClues
gw_fix_search_get_clues(const GwFixSearch *search, const GwReport *report)
{
  const GwTest *failure = gw_report_get_test(report, 0);

  return (GwClues){
      .symbols = search->symbols,
      .words = (const char *const *)search->words,
      .longest_side = gw_problem_get_longest_side(gw_oracle_get_problem(search->attempting.oracle)),
      .fault_line = failure->fault_line,
      .may_overflow = failure->verdict == GW_CHECK_CRASH ||
                      failure->verdict == GW_CHECK_MEMORY_ERROR ||
                      gw_input_get_size(failure->input).cells > LARGEST_POOLED / 2,
      .has_large_answers =
          g_regex_match_simple("\\d{11}|[2-9]\\d{9}", failure->test_case->expected, 0, 0),
      .is_too_deep = strstr(failure->errors, "RecursionError") != NULL,
  };
}

const GPtrArray *
gw_fix_search_get_fresh(GwFixSearch *search, guint count)
{
  g_autoptr(GwOracle) oracle =
      search->fresh->len < count ? gw_oracle_new_hasty(search->attempting.oracle) : NULL;
  gint64 end = g_get_monotonic_time() + ANSWERING_MICROSECONDS;
  GwDice dice = gw_suite_get_dice(search->suite, G_MININT / 2 + search->fresh->len);

  for (guint i = search->fresh->len; i < count && g_get_monotonic_time() < end; i++) {
    g_autoptr(GwInput) input =
        gw_input_generate_further(gw_oracle_get_problem(oracle), i, &dice, NULL);
    g_autoptr(GwTestCase) test_case =
        input ? gw_oracle_answer(oracle, input, search->attempting.cancellable, NULL) : NULL;

    if (test_case && test_case->expected)
      g_ptr_array_add(search->fresh, g_steal_pointer(&test_case));
  }
  return search->fresh;
}

gboolean
gw_fix_search_has_varied_answers(const GwFixSearch *search)
{
  const GPtrArray *lists[] = {search->pool, search->fresh};
  const char *first = ((GwTestCase *)search->pool->pdata[0])->expected;

  for (gsize list = 0; list < G_N_ELEMENTS(lists); list++)
    for (guint i = 0; i < lists[list]->len; i++)
      if (g_strcmp0(((GwTestCase *)lists[list]->pdata[i])->expected, first) != 0)
        return TRUE;
  return FALSE;
}

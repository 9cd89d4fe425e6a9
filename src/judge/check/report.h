/* What a check finds. Each part has one owner, and any thread may call. All text is UTF-8, and may
 * be megabytes long; see gw_excerpt(). */
#pragma once

#include "judge/check/oracle.h"
#include "judge/problem/excerpt.h"

#define GW_MOST_FAILURES 3

typedef enum {
  GW_CHECK_PASSED,
  GW_CHECK_WRONG_ANSWER,
  GW_CHECK_NO_INPUT,     /* the answer is wrong, and the source read none of the input */
  GW_CHECK_MEMORY_ERROR, /* the answers are right, and only a sanitizer objects */
  GW_CHECK_CRASH,        /* a signal, an exception, or an exit status other than 0 */
  GW_CHECK_TIME_LIMIT,
  GW_CHECK_OUTPUT_LIMIT,
} GwCheckVerdict;

/* One run of a program on one input. */
typedef struct {
  GwCheckVerdict verdict;
  char *detail; /* translated sentences, with full stops */
  GwTestCase *test_case;
  const GwInput *input; /* this and the next two are its */
  const char *input_text, *expected;
  char *actual;
  char *errors;             /* the program's standard error; "" if it printed none */
  GwComparison *comparison; /* NULL unless the program ran to its end */
  int fault_line;           /* in its source, from 1; 0 if unknown. @detail names it too. */
  char *fault_source;       /* that line without its indentation, or NULL */
  double seconds;           /* of processor time */
  gboolean read_input;
  gboolean is_provisional; /* see quick-runs.h; never so in a report */
  gboolean is_dropped;     /* the accepted solution could not handle it, so it counts as passed */
} GwTest;

typedef struct {
  GwCheckVerdict verdict;
  int cases;           /* that were run, not counting those tried while shrinking */
  int dropped;         /* of those */
  int failed;          /* of those, not counting what only a sanitizer objects to */
  guint failure_hash;  /* of which those were, and what was printed on them */
  char *detail;        /* translated sentences: what passed, or what the first failure is */
  GPtrArray *warnings; /* of translated sentences */

  /* Of GwTest: unlike failures, each on the smallest input found, with any wrong answer first. If
   * the check was of one given input, that test, even if it passed. */
  GPtrArray *tests;

  char *reading; /* sentences on the question that a learnt problem was taken to ask; or NULL */
  /* Nothing can be said for sure, whatever the verdict; the detail says why. See reading.h. */
  gboolean is_undecided;

  char *mistake, *advice; /* the name of a usual mistake, and sentences on it; or NULL */
} GwReport;

void gw_test_free(GwTest *test);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwTest, gw_test_free)

/* Whether Python or Java has stopped it for the depth of its recursion. */
static inline gboolean
gw_test_is_too_deep(const GwTest *test)
{
  return test->verdict == GW_CHECK_CRASH &&
         (strstr(test->errors, "RecursionError") || strstr(test->errors, "StackOverflowError"));
}

void gw_report_free(GwReport *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwReport, gw_report_free)

/* NULL past the last. */
static inline GwTest *
gw_report_get_test(const GwReport *report, guint index)
{
  return index < report->tests->len ? report->tests->pdata[index] : NULL;
}

/* "wrong-answer". */
const char *gw_check_verdict_get_name(GwCheckVerdict verdict);

/* Translated: "Wrong answer". */
const char *gw_check_verdict_get_title(GwCheckVerdict verdict);

/* The same two for the verdict of @report, or "undecided". */
const char *gw_report_get_name(const GwReport *report);
const char *gw_report_get_title(const GwReport *report);

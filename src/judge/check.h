/* Runs a program on seeded inputs, small ones first, and shrinks the first one that it fails. A
 * check blocks, so call it on a worker thread. */
#pragma once

#include "judge/compare.h"
#include "judge/excerpt.h"
#include "program/program.h"

#define GW_DEFAULT_CASES 100
#define GW_DEFAULT_SEED 1
#define GW_DEFAULT_TIME_LIMIT 2.0
#define GW_DEFAULT_EXTRA_TIME 8.0

typedef enum {
  GW_VERDICT_PASSED,
  GW_VERDICT_WRONG_ANSWER,
  GW_VERDICT_CRASH, /* a signal, a sanitizer's report, or an exit status other than 0 */
  GW_VERDICT_TIME_LIMIT,
  GW_VERDICT_OUTPUT_LIMIT,
} GwCheckVerdict;

typedef struct {
  int done, total;    /* cases */
  gboolean shrinking; /* a case has failed */
  int rows, columns;  /* of the case about to run, or of the smallest that has failed */
} GwCheckProgress;

/* Called on the checking thread, before each run of the program. */
typedef void (*GwCheckProgressFunc)(const GwCheckProgress *progress, gpointer user_data);

typedef struct {
  int cases;
  guint64 seed;
  double time_limit;            /* seconds a case */
  GwCheckProgressFunc progress; /* or NULL */
  gpointer progress_data;
  double extra_time;  /* more seconds for each million cells, which Python needs */
  double shrink_time; /* seconds; 0 for the usual 30 */
} GwCheckOptions;

#define GW_CHECK_OPTIONS_INIT                                                                      \
  {                                                                                                \
    GW_DEFAULT_CASES, GW_DEFAULT_SEED, GW_DEFAULT_TIME_LIMIT, NULL, NULL, GW_DEFAULT_EXTRA_TIME    \
  }

/* All text is UTF-8, and may be megabytes long; see gw_excerpt(). */
typedef struct {
  GwCheckVerdict verdict;
  int cases;    /* that were run, the failing one included */
  char *detail; /* translated sentences, with full stops: what went wrong, or what passed */

  /* The rest is NULL or 0 after a pass. */
  GwScene *scene; /* the smallest failing input that was found */
  char *input;    /* the same, as text */
  char *expected, *actual;
  char *errors;             /* the program's standard error; "" if it printed none */
  GwComparison *comparison; /* only with a wrong answer */
  int fault_line;           /* in its source, from 1; 0 if unknown. @detail names it too. */
  char *fault_source;       /* that line without its indentation, or NULL */
} GwReport;

/* @options may be NULL. A program that fails is a report; one that cannot be started is an error,
 * and so is being cancelled (G_IO_ERROR_CANCELLED). Either way the program and its children are
 * gone on return. */
GwReport *gw_check_run(const GwProblem *problem, const GwProgram *program,
                       const GwCheckOptions *options, GCancellable *cancellable, GError **error);
void gw_report_free(GwReport *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwReport, gw_report_free)

/* Translated: "Wrong answer". */
const char *gw_verdict_get_title(GwCheckVerdict verdict);

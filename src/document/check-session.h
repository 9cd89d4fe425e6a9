/* Checking somebody's program on a problem: what is chosen, the check under way, and its report. A
 * report never outlives the problem or the program that it is about. Main thread only.
 *
 * Properties that can be set: `problem` (its name; an unknown one is ignored) and `time-limit`.
 * Read only: `program` (its name, or NULL), `running`, `can-check`, `progress` (from 0 to 1),
 * `progress-text`, and `comparison` (the GwComparison to mark on the document's grid, or NULL).
 *
 * Signals: `outcome-changed`; and after that `failure-found`, when a check ends with a failing
 * grid.
 */
#pragma once

#include "document/expected-output.h"
#include "judge/check.h"

/* How the last check ended. All of it is NULL while there is nothing to say. */
typedef struct {
  GwReport *report; /* or else the error */
  GError *error;
  char *messages; /* the compiler's, or NULL */
} GwCheckOutcome;

#define GW_TYPE_CHECK_SESSION (gw_check_session_get_type())
G_DECLARE_FINAL_TYPE(GwCheckSession, gw_check_session, GW, CHECK_SESSION, GObject)

GwCheckSession *gw_check_session_new(GwDocument *document);

GwExpectedOutput *gw_check_session_get_expected(GwCheckSession *self);

/* Another problem ends the check under way. */
const GwProblem *gw_check_session_get_problem(GwCheckSession *self);
void gw_check_session_set_problem(GwCheckSession *self, const GwProblem *problem);

/* Choosing a program does not run it. */
void gw_check_session_set_file(GwCheckSession *self, const char *path);
void gw_check_session_set_source(GwCheckSession *self, const char *source, GwLanguage language);

/* NULL unless the program was pasted. */
const char *gw_check_session_get_source(GwCheckSession *self);

void gw_check_session_start(GwCheckSession *self);
void gw_check_session_stop(GwCheckSession *self);

/* Valid until the next `outcome-changed`. */
const GwCheckOutcome *gw_check_session_get_outcome(GwCheckSession *self);

/* The report's failing grid, unless there is none or the document shows it already. */
const GwScene *gw_check_session_get_unshown_failure(GwCheckSession *self);

/* The table of judge problems, and their inputs and answers. An input is a scene, so it can be
 * shown, edited and written out again. Any thread may call; the caller owns what is returned. */
#pragma once

#include "grid/scene.h"

#include <gio/gio.h>

typedef struct GwRules GwRules;

typedef struct {
  const char *name;
  const char *alias;    /* the judge's own name for it, such as "P1443"; or NULL */
  const char *judge;    /* "Luogu" or "CSES"; NULL where there is no alias */
  const char *title;    /* this and the next two are to be translated */
  const char *input;    /* a sentence or two */
  const char *output;   /* likewise */
  const char *example;  /* a small input */
  const GwRules *rules; /* private to this folder */
} GwProblem;

/* In menu order; ends with NULL. */
extern const GwProblem *const gw_problems[];

/* By name or alias, in any letter case. The error lists the names. */
const GwProblem *gw_problem_find(const char *name, GError **error);

/* The scene has the problem's move set, markers and panes; queries are its goals. Errors read
 * NAME:LINE:COLUMN: cause. */
GwScene *gw_problem_read(const GwProblem *problem, GBytes *input, const char *name, GError **error);

/* Whether @input is one of this problem's, of at most 1000 × 1000 cells. That bound keeps it to
 * milliseconds, whatever the size of @input. */
gboolean gw_problem_fits(const GwProblem *problem, GBytes *input);

/* The next two refuse a scene that no input of the problem could describe, such as one with walls
 * for a problem that has none, and say what to change. The judge's limits do not apply. */

/* The text that gw_problem_read() reads back as @scene. */
char *gw_problem_write(const GwProblem *problem, const GwScene *scene, GError **error);

/* The expected output. It blocks while it searches, and counting paths may never end. */
char *gw_problem_answer(const GwProblem *problem, const GwScene *scene, GCancellable *cancellable,
                        GError **error);

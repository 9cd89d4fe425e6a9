#include "judge/diagnose/mistake.h"

#include "judge/cases/trials.h"
#include "judge/diagnose/mistakes/mistaken.h"
#include "judge/diagnose/mistakes/subject.h"
#include "judge/problem/compare.h"

#include <glib/gi18n.h>
#include <string.h>

#define LARGEST_CASE 400 /* cells */
#define USUAL_CASES 50
#define MOST_SEARCHED 1500 /* for cases on which a guess says that the program fails */
#define LEAST_FAILURES 4
#define LEAST_OTHERS 10

/* Where several fit, the earliest is the plainest. */
static const GwUsualMistake *const usual_mistakes[] = {
    &gw_start_is_goal,
    &gw_no_path_case,
    &gw_number_off_by_one,
    &gw_first_path,
    &gw_no_unmark,
    &gw_cells_not_states,
    &gw_one_corner,
    &gw_bound_off_by_one,
    &gw_missing_move,
    &gw_mistyped_move,
    &gw_diagonal_moves,
    &gw_coordinates_swapped,
    NULL,
};

typedef struct {
  const char *name;
  char *advice;
} Diagnosis;

/* That the program makes one variant of one mistake. */
typedef struct {
  const GwUsualMistake *mistake;
  int variant;
  int failures, others; /* cases that bore it out */
} Guess;

typedef struct {
  GwSubject subject;
  GwSolvedCase *example;
  GArray *guesses;   /* those still standing */
  GHashTable *tried; /* the text of each input */
} Inquiry;

static void
solved_case_free(GwSolvedCase *solved)
{
  gw_input_unref(solved->input);
  gw_scene_free(solved->scene);
  g_clear_pointer(&solved->answer, gw_answer_free);
  g_free(solved->expected);
  g_free(solved);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwSolvedCase, solved_case_free)

static GwSolvedCase *
solve_case(const GwInput *input, GCancellable *cancellable)
{
  g_autoptr(GwSolvedCase) solved = g_new0(GwSolvedCase, 1);
  const GwProblem *problem = gw_input_get_problem(input);

  solved->input = gw_input_ref(input);
  solved->scene = gw_input_make_scene(input, 0, NULL);
  solved->expected = gw_input_answer(input, cancellable, NULL);
  if (!solved->scene || !solved->expected)
    return NULL;
  solved->answer = problem->question == GW_QUESTION_OTHER
                       ? gw_answer_new()
                       : gw_answer_find(problem, solved->scene, cancellable, NULL);
  if (!solved->answer)
    return NULL;
  if (solved->answer->path->len > 0) {
    g_array_set_size(solved->answer->path, 0);
    g_autofree char *without = gw_answer_print(solved->answer, input, 0, NULL);
    solved->prints_route = g_strcmp0(without, solved->expected) != 0;
  }
  return g_steal_pointer(&solved);
}

static gboolean
has_same_letters(const char *text, const char *other)
{
  for (;; text++, other++) {
    while (*text && !g_ascii_isalpha(*text))
      text++;
    while (*other && !g_ascii_isalpha(*other))
      other++;
    if (!*text || *text != *other)
      return *text == *other;
  }
}

/* Numbers are compared if there are any, and words in place of one mean no path. Of a route only
 * its length counts, since a mistaken search has many. */
static gboolean
says_the_same(const char *predicted, const char *actual, gboolean only_first)
{
  gint64 number, other;
  const char *at = predicted, *other_at = actual;

  if (!gw_read_next_number(&at, &number))
    return has_same_letters(predicted, actual);
  if (!gw_read_next_number(&other_at, &other))
    return number == -1 && !gw_read_next_number(&at, &number) && !has_same_letters(actual, "");
  while (number == other && !only_first) {
    gboolean has_more = gw_read_next_number(&at, &number);
    if (has_more != gw_read_next_number(&other_at, &other))
      return FALSE;
    if (!has_more)
      break;
  }
  return number == other;
}

static GwPrediction
predict(const Guess *guess, const GwSolvedCase *solved)
{
  GwPrediction prediction = guess->mistake->predict(solved, guess->variant);

  if (prediction.output) {
    prediction.is_right = says_the_same(prediction.output, solved->expected, solved->prints_route);
    prediction.is_wrong = !prediction.is_right;
  }
  return prediction;
}

/* Many other mistakes also give 0 or -1 where that is right, so such a case bears nothing out. */
static gboolean
is_informative(const char *output)
{
  gint64 number = 1;

  while (gw_read_next_number(&output, &number) && number <= 0)
    if (!strpbrk(output, "123456789"))
      return FALSE;
  return TRUE;
}

static gboolean
is_borne_out(Guess *guess, const GwSolvedCase *solved, const GwProbeReply *reply)
{
  GwPrediction prediction = predict(guess, solved);
  g_autofree char *output = prediction.output;

  guess->failures += prediction.is_wrong;
  guess->others +=
      (prediction.is_right || output) && is_informative(output ? output : solved->expected);
  if (prediction.is_wrong && output)
    return !reply->is_right && reply->output &&
           says_the_same(output, reply->output, solved->prints_route);
  return reply->is_right ? !prediction.is_wrong : !prediction.is_right;
}

static void
make_guesses(Inquiry *inquiry)
{
  for (const GwUsualMistake *const *mistake = usual_mistakes; *mistake; mistake++)
    for (int variant = 0, count = (*mistake)->count_variants(inquiry->example); variant < count;
         variant++)
      g_array_append_vals(inquiry->guesses, &(Guess){*mistake, variant}, 1);
}

static void
try_case(Inquiry *inquiry, const GwSolvedCase *solved)
{
  if (inquiry->subject.slow_replies >= GW_MOST_SLOW_REPLIES ||
      !g_hash_table_add(inquiry->tried, gw_input_write(solved->input)))
    return;

  GwProbeReply reply = gw_subject_ask(&inquiry->subject, solved->input);
  for (guint i = inquiry->guesses->len; i-- > 0;)
    if (!is_borne_out(&g_array_index(inquiry->guesses, Guess, i), solved, &reply))
      g_array_remove_index(inquiry->guesses, i);
  g_free(reply.output);
}

/* Takes @input, which may be NULL. */
static void
try_input(Inquiry *inquiry, GwInput *input)
{
  g_autoptr(GwSolvedCase) solved =
      input && inquiry->guesses->len > 0 && gw_input_get_size(input).cells <= LARGEST_CASE
          ? solve_case(input, inquiry->subject.cancellable)
          : NULL;

  if (solved)
    try_case(inquiry, solved);
  g_clear_pointer(&input, gw_input_unref);
}

static void
try_failures(Inquiry *inquiry, const GwReport *report)
{
  for (guint i = 0; i < report->tests->len; i++) {
    const GwInput *input = gw_report_get_test(report, i)->input;
    for (guint index = 0; index < gw_input_count_cases(input); index++)
      try_input(inquiry, gw_input_pick_case(input, index));
  }
}

static gboolean
is_proven(const Guess *guess)
{
  return guess->failures >= LEAST_FAILURES && guess->others >= LEAST_OTHERS;
}

/* Whether the case would count for a guess that needs more, or tell two guesses apart. */
static gboolean
is_telling(const Inquiry *inquiry, const GwSolvedCase *solved)
{
  gboolean some_right = FALSE, some_wrong = FALSE, is_needed = FALSE;

  for (guint i = 0; i < inquiry->guesses->len; i++) {
    const Guess *guess = &g_array_index(inquiry->guesses, Guess, i);
    GwPrediction prediction = predict(guess, solved);

    g_free(prediction.output);
    some_right |= prediction.is_right;
    some_wrong |= prediction.is_wrong;
    is_needed |= guess->failures < LEAST_FAILURES
                     ? prediction.is_wrong
                     : !is_proven(guess) && prediction.is_right && is_informative(solved->expected);
  }
  return is_needed || (some_right && some_wrong);
}

static gboolean
is_settled(const Inquiry *inquiry)
{
  const Guess *guesses = (Guess *)inquiry->guesses->data;

  for (guint i = 0; i < inquiry->guesses->len; i++)
    if (!is_proven(&guesses[i]) || guesses[i].mistake != guesses[0].mistake)
      return FALSE;
  return TRUE;
}

static void
question_program(Inquiry *inquiry)
{
  GwSubject *subject = &inquiry->subject;

  for (int i = 0; i < USUAL_CASES && inquiry->guesses->len > 0; i++)
    try_input(inquiry, gw_subject_make_case(subject, 4 + i % 6));
  for (int i = 0; i < MOST_SEARCHED && !is_settled(inquiry) && !subject->has_given_up; i++) {
    g_autoptr(GwInput) input = gw_subject_make_case(subject, 3 + i % 5);
    g_autoptr(GwSolvedCase) solved = input ? solve_case(input, subject->cancellable) : NULL;

    if (solved && is_telling(inquiry, solved))
      try_case(inquiry, solved);
  }
}

static Diagnosis
diagnose_outputs(Inquiry *inquiry, const GwReport *report)
{
  make_guesses(inquiry);
  try_failures(inquiry, report);
  question_program(inquiry);
  for (guint i = 0; i < inquiry->guesses->len; i++) {
    const Guess *guess = &g_array_index(inquiry->guesses, Guess, i);
    if (is_proven(guess))
      return (Diagnosis){guess->mistake->name,
                         guess->mistake->advise(inquiry->example, guess->variant)};
  }
  return (Diagnosis){0};
}

static Diagnosis
diagnose(Inquiry *inquiry, const GwReport *report)
{
  GwSubject *subject = &inquiry->subject;
  const GwInput *failing = gw_report_get_test(report, 0)->input;

  if (report->verdict != GW_CHECK_WRONG_ANSWER && gw_subject_marks_late(subject))
    return (Diagnosis){"marks-late",
                       g_strdup(_("It marks cells as they leave the queue, so a cell joins it once "
                                  "for every shortest path, and the queue grows exponentially. "
                                  "Mark each cell as it joins."))};
  if (gw_input_count_cases(failing) > 1 && gw_subject_keeps_state(subject))
    return (Diagnosis){"not-reset",
                       g_strdup(_("It is right on each case alone, and wrong when one follows "
                                  "another. Clear its tables, its queue and its counts at the "
                                  "start of each case."))};

  Diagnosis diagnosis = diagnose_outputs(inquiry, report);
  if (!diagnosis.name && gw_subject_swaps_sides(subject))
    return (Diagnosis){"rows-columns-swapped",
                       g_strdup(_("It is right on square grids, and wrong on others. Look for the "
                                  "number of rows where the number of columns belongs: in the "
                                  "order of reading, in loops and in bounds."))};
  return diagnosis;
}

/* No usual mistake does that, and each try would take a second or more. */
static gboolean
never_ends(const GwTest *failure)
{
  if (failure->verdict == GW_CHECK_TIME_LIMIT)
    return gw_input_get_size(failure->input).cells <= GW_SMALL_SIDE * GW_SMALL_SIDE;
  return gw_input_is_small(failure->input) && gw_test_is_too_deep(failure);
}

void
gw_name_mistake(GwReport *report, const GwOracle *oracle, const GwProgram *program,
                GCancellable *cancellable)
{
  if (report->verdict == GW_CHECK_PASSED || report->verdict == GW_CHECK_MEMORY_ERROR ||
      report->verdict == GW_CHECK_NO_INPUT || report->mistake ||
      gw_oracle_get_question(oracle) == GW_QUESTION_UNKNOWN ||
      never_ends(gw_report_get_test(report, 0)))
    return;

  /* The question agrees with any accepted solution, and is far quicker to ask. */
  const GwProblem *problem = gw_oracle_get_problem(oracle);
  g_autoptr(GwOracle) question = gw_oracle_new(problem, NULL, 0, NULL, NULL);
  g_autoptr(GArray) guesses = g_array_new(FALSE, FALSE, sizeof(Guess));
  g_autoptr(GHashTable) tried = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GwQuickRuns) quick = gw_quick_runs_new(program);
  Inquiry inquiry = {
      {{program, question, .quick = quick}, problem, cancellable, {1}}, NULL, guesses, tried};
  g_autoptr(GwInput) first = gw_subject_make_case(&inquiry.subject, 5);
  g_autoptr(GwSolvedCase) example = inquiry.example = first ? solve_case(first, cancellable) : NULL;
  Diagnosis diagnosis = example ? diagnose(&inquiry, report) : (Diagnosis){0};

  if (!inquiry.subject.has_given_up) {
    report->mistake = g_strdup(diagnosis.name);
    report->advice = g_steal_pointer(&diagnosis.advice);
  }
  g_free(diagnosis.advice);
}

/* Does in the real window what each line of its input asks, with tabs between the words, and prints
 * the seconds until each stage of that is in a frame:
 *
 *   open FILE            its searches
 *   check PROBLEM FILE   the first case, the verdict, the replay and the fix; 0 for one that is not
 *   mark PROBLEM FOLDER  every mark */
#include "base/install.h"
#include "bench-driver.h"
#include "judge/problem/problem.h"

#include <stdio.h>

enum {
  FIRST_CASE,
  VERDICT,
  REPLAY,
  FIX,
  N_STAGES
};

static void
time_opening(const GwTargets *targets, const char *path)
{
  guint64 revision = gw_document_get_revision(targets->document);
  double began = now();

  gw_opener_open_path(targets->opener, path);
  settle(targets);
  g_assert_cmpuint(gw_document_get_revision(targets->document), !=, revision);
  g_assert_cmpstr(targets->view->solver->workers[0]->failure, ==, NULL);
  g_print("%f\n", (now() - began) / 1e3);
}

static void
time_checking(const GwTargets *targets, const char *path)
{
  GwCheckSession *check = targets->check;
  double seconds[N_STAGES] = {0};

  gw_program_file_open(targets->program, path);
  await_frame();

  double began = now();
  gw_check_session_start(check, FALSE);
  while (check->job) {
    g_main_context_iteration(NULL, TRUE);

    const GwCheckOutcome *outcome = check->outcome;
    gboolean is_judged = !check->is_stale || check->progress.verdict != GW_CHECK_PASSED;
    gboolean is_there[N_STAGES] = {is_judged || strstr(check->progress.text, "so far"), is_judged,
                                   !check->is_stale && outcome->watch,
                                   gw_check_session_get_fix(check) != NULL};
    for (int stage = 0; stage < N_STAGES; stage++)
      if (is_there[stage] && seconds[stage] == 0)
        seconds[stage] = now() - began;
  }
  g_assert_no_error(check->outcome->error);
  settle(targets);
  for (int stage = 0; stage < N_STAGES; stage++)
    g_print("%f%c", seconds[stage] ? (seconds[stage] + frame_took) / 1e3 : 0,
            stage == FIX ? '\n' : ' ');
}

static void
time_marking(const GwTargets *targets, const char *folder)
{
  GwClassSession *session = targets->class;
  double began = now();

  gw_class_session_open(session, folder, NULL);
  WAIT_UNTIL(!session->working);
  session->finds_fixes = FALSE;
  gw_class_session_start(session);
  WAIT_UNTIL(!session->working);
  g_assert_cmpuint(session->marked, ==, session->state.class->pupils->len);
  settle(targets);
  g_print("%f\n", (now() - began) / 1e3);
}

int
main(void)
{
  gw_install_set_up_locale();

  const GwTargets *targets = open_window();
  for (char line[4096]; fgets(line, sizeof line, stdin); fflush(stdout)) {
    g_auto(GStrv) words = g_strsplit(g_strchomp(line), "\t", -1);

    if (g_str_equal(words[0], "open")) {
      time_opening(targets, words[1]);
      continue;
    }
    gw_check_session_set_problem(targets->check, gw_problem_find(words[1], NULL));
    gw_view_show_program(targets->view, TRUE);
    (g_str_equal(words[0], "check") ? time_checking : time_marking)(targets, words[2]);
  }
  gw_programs_shut_down();
  return 0;
}

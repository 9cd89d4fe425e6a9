#include "platform/lock.h"
#include "platform/process.h"
#include "platform/temporary.h"

#include <unistd.h>

#define PLENTY_OF_OUTPUT 1000000

static GwOutcome *
run_script(const char *script, GwLimits limits)
{
  g_autoptr(GError) error = NULL;
  g_auto(GStrv) environment = g_get_environ();
  const char *arguments[] = {"/bin/sh", "-c", script, NULL};

  limits.output = PLENTY_OF_OUTPUT;
  GwOutcome *outcome =
      gw_process_run(&(GwCommand){(char **)arguments, environment}, "7\n", &limits, NULL, &error);
  g_assert_no_error(error);
  return outcome;
}

static void
test_sleep_is_not_processor_time(void)
{
  g_autoptr(GwOutcome) outcome = run_script("sleep 0.6; echo done", (GwLimits){.seconds = 0.3});

  g_assert_true(gw_outcome_succeeded(outcome));
  g_assert_cmpstr(outcome->output->str, ==, "done\n");
  g_assert_false(outcome->read_input);
}

static void
test_waiting_is_limited(void)
{
  g_autoptr(GwOutcome) outcome = run_script("sleep 100", (GwLimits){60, .waiting = 0.1});
  g_assert_cmpint(outcome->ending, ==, GW_ENDING_WAITING_LIMIT);
}

/* The shell only waits, and would reach the limit on that first. */
static void
test_time_of_children_counts(void)
{
  g_autoptr(GwOutcome) outcome =
      run_script("(while :; do :; done) & wait", (GwLimits){0.3, .waiting = 0.2});
  g_assert_cmpint(outcome->ending, ==, GW_ENDING_TIME_LIMIT);
}

static void
test_memory_is_limited(void)
{
  g_autoptr(GwOutcome) outcome =
      run_script("text=x; while :; do text=$text$text; done", (GwLimits){60, .memory = 20 << 20});
  g_assert_cmpint(outcome->ending, ==, GW_ENDING_MEMORY_LIMIT);
}

static void
test_input_and_errors(void)
{
  g_autoptr(GwOutcome) outcome =
      run_script("read number; seq 100000 >&2; exit $number", (GwLimits){60, .errors = 100});

  g_assert_cmpint(outcome->ending, ==, GW_ENDING_EXIT);
  g_assert_cmpint(outcome->code, ==, 7);
  g_assert_true(outcome->read_input);
  g_assert_cmpuint(outcome->errors->len, <=, 200);
  g_assert_true(g_str_has_suffix(outcome->errors->str, "99999\n100000\n"));
}

static void
test_removing_follows_no_link(void)
{
  char *kept = gw_temporary_folder_new(NULL, NULL), *folder = gw_temporary_folder_new(NULL, NULL);
  g_autofree char *precious = g_build_filename(kept, "precious", NULL), *path = g_strdup(folder),
                  *inner = g_build_filename(folder, "inner", NULL),
                  *link = g_build_filename(inner, "link", NULL);

  g_assert_true(g_file_set_contents(precious, "", 0, NULL));
  g_assert_cmpint(g_mkdir_with_parents(inner, 0700), ==, 0);
  g_assert_cmpint(symlink(kept, link), ==, 0);
  gw_temporary_folder_free(folder);
  g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
  g_assert_true(g_file_test(precious, G_FILE_TEST_EXISTS));
  gw_temporary_folder_free(kept);
}

static void
test_lock(void)
{
  char *folder = gw_temporary_folder_new(NULL, NULL);
  GwLock *first = gw_lock_take(folder, NULL);

  g_assert_nonnull(first);
  g_assert_null(gw_lock_take(folder, NULL));
  gw_lock_release(first);

  g_autoptr(GwLock) second = gw_lock_take(folder, NULL);
  g_assert_nonnull(second);
  gw_temporary_folder_free(folder);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/process/sleep-is-not-processor-time", test_sleep_is_not_processor_time);
  g_test_add_func("/process/waiting-is-limited", test_waiting_is_limited);
  g_test_add_func("/process/time-of-children-counts", test_time_of_children_counts);
  g_test_add_func("/process/memory-is-limited", test_memory_is_limited);
  g_test_add_func("/process/input-and-errors", test_input_and_errors);
  g_test_add_func("/temporary/follows-no-link", test_removing_follows_no_link);
  g_test_add_func("/lock/one-holder", test_lock);
  return g_test_run();
}

#include "base/platform/lock.h"
#include "base/platform/process.h"
#include "base/platform/temporary.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define PLENTY_OF_OUTPUT 1000000
#define STRAY_FILE 99
#define ROLE "--role"

static char *own_path;

/* This program also plays those that it runs. */
static int
play(const char *role, char **arguments)
{
  if (g_str_equal(role, "nap")) {
    g_usleep(600000);
    puts("done");
  } else if (g_str_equal(role, "sleep")) {
    g_usleep(100 * G_USEC_PER_SEC);
  } else if (g_str_equal(role, "delegate")) {
    g_spawn_sync(NULL, (char **)(const char *[]){own_path, ROLE, "spin", NULL}, NULL, 0, NULL, NULL,
                 NULL, NULL, NULL, NULL);
  } else if (g_str_equal(role, "complain")) {
    for (int line = 1; line <= 10000; line++)
      fprintf(stderr, "%d\n", line);
    return getchar() - '0';
  } else if (g_str_equal(role, "pry")) {
    return dup(STRAY_FILE) >= 0;
  } else if (g_str_equal(role, "echo")) {
    for (char **argument = arguments; *argument; argument++)
      printf("[%s]", *argument);
  }
  for (GString *hoard = NULL; g_str_equal(role, "hoard");)
    hoard = g_string_append(hoard ? hoard : g_string_new(NULL), own_path);
  while (g_str_equal(role, "spin"))
    g_get_monotonic_time();
  return 0;
}

static GwOutcome *
run_with(const char *const *arguments, GwLimits limits)
{
  g_autoptr(GError) error = NULL;
  g_auto(GStrv) environment = g_get_environ();

  limits.output = PLENTY_OF_OUTPUT;
  GwOutcome *outcome =
      gw_process_run(&(GwCommand){(char **)arguments, environment}, "7\n", &limits, NULL, &error);
  g_assert_no_error(error);
  return outcome;
}

static GwOutcome *
run(const char *role, GwLimits limits)
{
  return run_with((const char *[]){own_path, ROLE, role, NULL}, limits);
}

static gboolean
skip_under_wine(void)
{
  gboolean is_wine = g_getenv("WINECONFIGDIR") != NULL;

  if (is_wine)
    g_test_skip("Wine keeps no accounts for a job");
  return is_wine;
}

static void
test_sleep_is_not_processor_time(void)
{
  g_autoptr(GwOutcome) outcome = run("nap", (GwLimits){.seconds = 0.4});

  g_assert_true(gw_outcome_succeeded(outcome));
  g_assert_cmpstr(outcome->output->str, ==, "done\n");
  g_assert_false(outcome->read_input);
}

static void
test_waiting_is_limited(void)
{
  g_autoptr(GwOutcome) outcome = run("sleep", (GwLimits){60, .waiting = 0.1});
  g_assert_cmpint(outcome->ending, ==, GW_ENDING_WAITING_LIMIT);
}

static void
test_time_is_limited(void)
{
  g_autoptr(GwOutcome) outcome = run("spin", (GwLimits){0.2});
  g_assert_cmpint(outcome->ending, ==, GW_ENDING_TIME_LIMIT);
}

/* The first process only waits, and would reach the limit on that instead. */
static void
test_time_of_children_counts(void)
{
  if (skip_under_wine())
    return;
  g_autoptr(GwOutcome) outcome = run("delegate", (GwLimits){0.3});
  g_assert_cmpint(outcome->ending, ==, GW_ENDING_TIME_LIMIT);
}

static void
test_memory_is_limited(void)
{
  if (skip_under_wine())
    return;
  g_autoptr(GwOutcome) outcome = run("hoard", (GwLimits){60, .memory = 100 << 20});
  g_assert_cmpint(outcome->ending, ==, GW_ENDING_MEMORY_LIMIT);
}

static void
test_input_and_errors(void)
{
  g_autoptr(GwOutcome) outcome = run("complain", (GwLimits){60, .errors = 100});

  g_assert_cmpint(outcome->ending, ==, GW_ENDING_EXIT);
  g_assert_cmpint(outcome->code, ==, 7);
  g_assert_true(outcome->read_input);
  g_assert_cmpuint(outcome->errors->len, <=, 200);
  g_assert_true(g_str_has_suffix(outcome->errors->str, "9999\n10000\n"));
}

static void
test_arguments_arrive_whole(void)
{
  g_autoptr(GwOutcome) outcome =
      run_with((const char *[]){own_path, ROLE, "echo", "a b", "", "\"q\"", "c:\\ d\\", "\\\"",
                                "$X %X%", NULL},
               (GwLimits){60});
  g_assert_cmpstr(outcome->output->str, ==, "[a b][][\"q\"][c:\\ d\\][\\\"][$X %X%]");
}

#ifdef G_OS_UNIX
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

/* With no standard input of our own, the program's takes its number. */
static void
test_only_streams_are_inherited(void)
{
  g_assert_cmpint(dup2(STDIN_FILENO, STRAY_FILE), ==, STRAY_FILE);
  close(STDIN_FILENO);

  g_autoptr(GwOutcome) prying = run("pry", (GwLimits){.seconds = 60});
  g_autoptr(GwOutcome) reading = run("complain", (GwLimits){.seconds = 60});
  dup2(STRAY_FILE, STDIN_FILENO);
  close(STRAY_FILE);
  g_assert_true(gw_outcome_succeeded(prying));
  g_assert_cmpint(reading->code, ==, 7);
}
#endif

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
  own_path = g_canonicalize_filename(argv[0], NULL);
  if (argc > 2 && g_str_equal(argv[1], ROLE))
    return play(argv[2], argv + 3);

  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/process/sleep-is-not-processor-time", test_sleep_is_not_processor_time);
  g_test_add_func("/process/waiting-is-limited", test_waiting_is_limited);
  g_test_add_func("/process/time-of-children-counts", test_time_of_children_counts);
  g_test_add_func("/process/memory-is-limited", test_memory_is_limited);
  g_test_add_func("/process/input-and-errors", test_input_and_errors);
  g_test_add_func("/process/time-is-limited", test_time_is_limited);
  g_test_add_func("/process/arguments-arrive-whole", test_arguments_arrive_whole);
#ifdef G_OS_UNIX
  g_test_add_func("/process/only-streams-are-inherited", test_only_streams_are_inherited);
  g_test_add_func("/temporary/follows-no-link", test_removing_follows_no_link);
#endif
  g_test_add_func("/lock/one-holder", test_lock);
  return g_test_run();
}

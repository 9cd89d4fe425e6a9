#include "judge/process.h"

#include "judge/leftovers.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <poll.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define KEPT_ERROR_BYTES ((gsize)256 << 10)
#define POLL_MILLISECONDS 10
#define LAST_WORDS_MICROSECONDS 200000

enum {
  OUTPUT,
  ERRORS,
  N_PIPES
};

typedef struct {
  GwRun *run;
  struct pollfd pipes[N_PIPES]; /* a closed one is -1, which poll() skips */
  gsize max_output;
} Watch;

/* A nameless file, as on a judge. Unlike a pipe, it cannot block on a program that never reads. */
static int
open_input(const char *input, GError **error)
{
  g_autofree char *path = NULL;
  int file = g_file_open_tmp("gridwalk-XXXXXX", &path, error);

  if (file < 0)
    return -1;
  g_unlink(path);
  for (gsize done = 0, length = strlen(input); done < length;) {
    gssize written = pwrite(file, input + done, length - done, done);
    if (written < 0) {
      g_set_error(error, GW_ERROR, GW_ERROR_FAILED,
                  _("The program’s input cannot be written to %s: %s"), g_get_tmp_dir(),
                  g_strerror(errno));
      close(file);
      return -1;
    }
    done += written;
  }
  return file;
}

static gboolean
is_open(const Watch *watch)
{
  return watch->pipes[OUTPUT].fd >= 0 || watch->pipes[ERRORS].fd >= 0;
}

static void
close_pipe(struct pollfd *pipe)
{
  if (pipe->fd >= 0)
    close(pipe->fd);
  pipe->fd = -1;
}

/* Waits a moment, and takes what has been printed. */
static void
collect(Watch *watch)
{
  GString *texts[N_PIPES] = {watch->run->output, watch->run->errors};
  char block[1 << 16];

  /* Once the pipes have closed, the exit is usually microseconds away. */
  if (poll(watch->pipes, N_PIPES, is_open(watch) ? POLL_MILLISECONDS : 1) <= 0)
    return;
  for (int i = 0; i < N_PIPES; i++) {
    if (!watch->pipes[i].revents)
      continue;
    gssize length = read(watch->pipes[i].fd, block, sizeof block);
    if (length > 0)
      g_string_append_len(texts[i], block, length);
    else if (length == 0 || errno != EINTR)
      close_pipe(&watch->pipes[i]);
  }
  if (texts[ERRORS]->len > 2 * KEPT_ERROR_BYTES)
    g_string_erase(texts[ERRORS], 0, texts[ERRORS]->len - KEPT_ERROR_BYTES);
}

static gboolean
is_flooded(const Watch *watch)
{
  return watch->run->output->len > watch->max_output;
}

/* The pipes cannot tell, since a child of the program may hold them open. */
static gboolean
has_exited(GPid leader)
{
  siginfo_t info = {0};
  return waitid(P_PID, leader, &info, WEXITED | WNOHANG | WNOWAIT) < 0 || info.si_pid != 0;
}

static void
supervise(Watch *watch, GPid leader, double seconds, GCancellable *cancellable)
{
  GwRun *run = watch->run;
  g_autoptr(GTimer) timer = g_timer_new();
  gboolean exited = FALSE;

  while (!exited && !is_flooded(watch) && g_timer_elapsed(timer, NULL) < seconds &&
         !g_cancellable_is_cancelled(cancellable)) {
    collect(watch);
    exited = has_exited(leader);
  }

  int status = gw_group_end(leader);
  gint64 deadline = g_get_monotonic_time() + LAST_WORDS_MICROSECONDS;
  do
    collect(watch);
  while (is_open(watch) && !is_flooded(watch) && g_get_monotonic_time() < deadline);

  run->code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
  if (is_flooded(watch))
    run->ending = GW_ENDING_OUTPUT_LIMIT;
  else if (!exited)
    run->ending = GW_ENDING_TIME_LIMIT;
  else
    run->ending = WIFSIGNALED(status) ? GW_ENDING_SIGNAL : GW_ENDING_EXIT;
}

GwRun *
gw_process_run(const GwCommand *command, const char *input, double seconds, gsize max_output,
               GCancellable *cancellable, GError **error)
{
  int pipes[N_PIPES];
  int file =
      g_cancellable_set_error_if_cancelled(cancellable, error) ? -1 : open_input(input, error);

  if (file < 0)
    return NULL;

  GPid leader = gw_group_start(command, file, pipes, error);
  close(file);
  if (!leader)
    return NULL;

  g_autoptr(GwRun) run = g_new0(GwRun, 1);
  Watch watch = {run, {{pipes[OUTPUT], POLLIN}, {pipes[ERRORS], POLLIN}}, max_output};
  run->output = g_string_new(NULL);
  run->errors = g_string_new(NULL);
  supervise(&watch, leader, seconds, cancellable);
  close_pipe(&watch.pipes[OUTPUT]);
  close_pipe(&watch.pipes[ERRORS]);
  if (g_cancellable_set_error_if_cancelled(cancellable, error) || !gw_leftovers_check_open(error))
    return NULL;
  return g_steal_pointer(&run);
}

void
gw_run_free(GwRun *run)
{
  if (!run)
    return;
  g_string_free(run->output, TRUE);
  g_string_free(run->errors, TRUE);
  g_free(run);
}

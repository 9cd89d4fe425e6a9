#include "base/platform/child.h"

#include "base/platform/confinement-posix.h"
#include "base/platform/usage-posix.h"

#include <errno.h>
#include <glib-unix.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/personality.h>
#include <sys/prctl.h>
#endif

/* Judges let the stack use all of a program's memory, and a recursive fill relies on it. */
#define STACK_BYTES ((rlim_t)512 << 20)
#define POLL_MILLISECONDS 10
#define EXIT_PAUSE_MICROSECONDS 100

enum {
  OUTPUT,
  ERRORS,
  N_PIPES
};

struct GwChild {
  GPid leader; /* of a process group of its own */
  int input;
  struct pollfd pipes[N_PIPES]; /* a closed one is -1, which poll() skips */
  gulong pause;                 /* microseconds to sleep, once the pipes have closed */
};

typedef struct {
  const GwCommand *command;
  const GwLimits *limits;
  int streams[1 + N_PIPES]; /* the child's standard ones */
  volatile int failure;     /* an errno value, which the child sets */
} Launch;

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
      g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED,
                  _("The program’s input cannot be written to %s: %s"), g_get_tmp_dir(),
                  g_strerror(errno));
      close(file);
      return -1;
    }
    done += written;
  }
  futimens(file, (struct timespec[]){{0}, {0, UTIME_OMIT}});
  return file;
}

static void
set_limit(int resource, rlim_t wanted)
{
  struct rlimit limit;

  if (getrlimit(resource, &limit) != 0)
    return;
  limit.rlim_cur = MIN(limit.rlim_max, wanted);
  if (resource == RLIMIT_FSIZE)
    limit.rlim_max = limit.rlim_cur;
  setrlimit(resource, &limit);
}

/* It keeps no other file. They move aside first, since one may have another's number. */
static gboolean
take_streams(const Launch *launch)
{
  int moved[G_N_ELEMENTS(launch->streams)], count = G_N_ELEMENTS(moved);

  for (int i = 0; i < count; i++)
    moved[i] = fcntl(launch->streams[i], F_DUPFD, count);
  for (int i = 0; i < count; i++)
    if (moved[i] < 0 || dup2(moved[i], i) < 0)
      return FALSE;
#ifdef __GLIBC__
  closefrom(count);
#else
  for (int file = getdtablesize(); file-- > count;)
    close(file);
#endif
  return TRUE;
}

/* Runs in the child, where only system calls are safe. */
G_GNUC_NO_INLINE G_GNUC_NORETURN static void
become_program(Launch *launch)
{
  const GwCommand *command = launch->command;

  if (!take_streams(launch) || (command->folder && chdir(command->folder) != 0))
    launch->failure = errno;
  signal(SIGPIPE, SIG_DFL);
  setsid();
  set_limit(RLIMIT_CORE, 0);
  set_limit(RLIMIT_STACK, STACK_BYTES);
  /* This ends even a process that has left the group, or that cannot be measured. */
  set_limit(RLIMIT_CPU, (rlim_t)MIN(launch->limits->seconds + 2, G_MAXINT));
#ifdef __linux__
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  /* Fixed addresses make a memory error act the same way on each run, which shrinking needs. */
  personality(ADDR_NO_RANDOMIZE);
#endif
  if (!launch->failure && command->confinement != GW_CONFINE_NOTHING) {
    set_limit(RLIMIT_FSIZE, gw_limits_get_files(launch->limits));
    launch->failure = gw_confine_self(command->confinement);
  }
  if (!launch->failure) {
    execve(command->arguments[0], command->arguments, command->environment);
    launch->failure = errno;
  }
  _exit(EXIT_FAILURE);
}

/* GLib would fork, which copies the map of all our memory and takes longer than most cases do. And
 * posix_spawn() can neither limit nor confine. */
static GPid
launch_child(Launch *launch)
{
  GPid child = vfork(); /* NOLINT(*.vfork) */

  if (child == 0)
    become_program(launch); /* NOLINT(*.Vfork): it ends in an exec or an exit */
  if (child < 0)
    launch->failure = errno;
  else if (launch->failure)
    waitpid(child, NULL, 0);
  return child;
}

static gboolean
explain_failure(const GwCommand *command, int code, GError **error)
{
  g_autofree char *name = g_filename_display_name(command->arguments[0]);

  if (code == ENOEXEC)
    g_set_error(
        error, G_IO_ERROR, G_IO_ERROR_FAILED,
        _("“%s” is not an executable for this system; compile it here, or name its interpreter before it"),
        name);
  else if (code == ENOENT && g_file_test(command->arguments[0], G_FILE_TEST_EXISTS))
    g_set_error(
        error, G_IO_ERROR, G_IO_ERROR_FAILED,
        _("The interpreter of “%s” is missing; check its first line, which must not end as on Windows"),
        name);
  else
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED, _("“%s” cannot be started: %s"), name,
                g_strerror(code));
  return FALSE;
}

static void
close_file(int *file)
{
  if (*file >= 0)
    close(*file);
  *file = -1;
}

static gboolean
spawn(GwChild *child, const GwCommand *command, const GwLimits *limits, GError **error)
{
  Launch launch = {command, limits, {child->input, -1, -1}};
  gboolean has_pipes = TRUE;

  for (int i = 0; i < N_PIPES && has_pipes; i++) {
    int ends[] = {-1, -1};
    has_pipes = g_unix_open_pipe(ends, FD_CLOEXEC, error);
    child->pipes[i].fd = ends[0];
    launch.streams[1 + i] = ends[1];
  }
  if (has_pipes)
    child->leader = launch_child(&launch);
  for (int i = 0; i < N_PIPES; i++)
    close_file(&launch.streams[1 + i]);
  return has_pipes && (!launch.failure || explain_failure(command, launch.failure, error));
}

GwChild *
gw_child_start(const GwCommand *command, const char *input, const GwLimits *limits, GError **error)
{
  GwChild *child = g_new(GwChild, 1);

  *child =
      (GwChild){0, open_input(input, error), {{-1, POLLIN}, {-1, POLLIN}}, EXIT_PAUSE_MICROSECONDS};
  if (child->input < 0 || !spawn(child, command, limits, error))
    g_clear_pointer(&child, gw_child_free);
  return child;
}

static gboolean
is_open(const GwChild *child)
{
  return child->pipes[OUTPUT].fd >= 0 || child->pipes[ERRORS].fd >= 0;
}

gboolean
gw_child_collect(GwChild *child, GwOutcome *outcome)
{
  GString *texts[N_PIPES] = {outcome->output, outcome->errors};
  char block[1 << 16];

  /* Once the pipes have closed, the exit is usually microseconds away. */
  if (!is_open(child)) {
    g_usleep(child->pause);
    child->pause = MIN(2 * child->pause, POLL_MILLISECONDS * G_TIME_SPAN_MILLISECOND);
    return FALSE;
  }
  if (poll(child->pipes, N_PIPES, POLL_MILLISECONDS) <= 0)
    return TRUE;
  for (int i = 0; i < N_PIPES; i++) {
    if (!child->pipes[i].revents)
      continue;
    gssize length = read(child->pipes[i].fd, block, sizeof block);
    if (length > 0)
      g_string_append_len(texts[i], block, length);
    else if (length == 0 || errno != EINTR)
      close_file(&child->pipes[i].fd);
  }
  return is_open(child);
}

/* The pipes cannot tell, since a child of the program may hold them open. The leader is not reaped
 * yet, so that no other process can be given its number before the group is killed. */
gboolean
gw_child_has_exited(GwChild *child)
{
  siginfo_t info = {0};
  return waitid(P_PID, child->leader, &info, WEXITED | WNOHANG | WNOWAIT) < 0 || info.si_pid != 0;
}

GwUsage
gw_child_measure(GwChild *child)
{
  return gw_usage_measure(child->leader);
}

void
gw_child_kill(GwChild *child)
{
  kill(-child->leader, SIGKILL);
}

static double
to_seconds(struct timeval time)
{
  return (double)time.tv_sec + (double)time.tv_usec / G_USEC_PER_SEC;
}

void
gw_child_wait(GwChild *child, GwOutcome *outcome)
{
  struct rusage usage = {0};
  int status = 0;

  while (wait4(child->leader, &status, 0, &usage) < 0 && errno == EINTR)
    continue;
  outcome->ending = WIFSIGNALED(status) ? GW_ENDING_SIGNAL : GW_ENDING_EXIT;
  outcome->code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
  outcome->seconds = to_seconds(usage.ru_utime) + to_seconds(usage.ru_stime);
  /* The program shared this position in the file. If it mapped the file, or opened /dev/stdin, only
   * the time of access has moved. */
  struct stat input;
  outcome->read_input = lseek(child->input, 0, SEEK_CUR) > 0 ||
                        (fstat(child->input, &input) == 0 && input.st_atime != 0);
  child->pause = 0;
}

void
gw_child_free(GwChild *child)
{
  close_file(&child->input);
  close_file(&child->pipes[OUTPUT].fd);
  close_file(&child->pipes[ERRORS].fd);
  g_free(child);
}

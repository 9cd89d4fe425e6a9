#define _GNU_SOURCE /* for nftw() */
#include "judge/leftovers.h"

#include "judge/program.h"

#include <errno.h>
#include <ftw.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/personality.h>
#include <sys/prctl.h>
#endif

/* Judges let the stack use all of a program's memory, and a recursive fill relies on it. */
#define STACK_BYTES ((rlim_t)512 << 20)
#define OPEN_FOLDERS 16

/* In memory that the child shares. */
typedef struct {
  const GwCommand *command;
  int failure; /* the exec's errno */
} Launch;

/* Held while a group or a folder is made, so that shutting down misses none. */
static GMutex lock;
static GSList *leaders, *folders;
static int shut_down;

gboolean
gw_leftovers_check_open(GError **error)
{
  if (!g_atomic_int_get(&shut_down))
    return TRUE;
  g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_CANCELLED, _("Gridwalk is closing"));
  return FALSE;
}

/* Runs after the fork, where only system calls are safe. It makes the exec itself, since GLib would
 * hand a file that the system cannot run to a shell. */
static void
become_program(gpointer data)
{
  Launch *launch = data;
  struct rlimit stack;

  setsid();
  setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
  if (getrlimit(RLIMIT_STACK, &stack) == 0) {
    stack.rlim_cur = MIN(stack.rlim_max, STACK_BYTES);
    setrlimit(RLIMIT_STACK, &stack);
  }
#ifdef __linux__
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  /* Fixed addresses make a memory error act the same way on each run, which shrinking needs. */
  personality(ADDR_NO_RANDOMIZE);
#endif
  execve(launch->command->arguments[0], launch->command->arguments, launch->command->environment);
  launch->failure = errno;
  _exit(EXIT_FAILURE);
}

static gboolean
explain_failure(const GwCommand *command, int code, GError **error)
{
  g_autofree char *name = g_filename_display_name(command->arguments[0]);

  if (code == ENOEXEC)
    g_set_error(
        error, GW_ERROR, GW_ERROR_FAILED,
        _("“%s” is not an executable for this system; compile it here, or name its interpreter before it"),
        name);
  else if (code == ENOENT && g_file_test(command->arguments[0], G_FILE_TEST_EXISTS))
    g_set_error(
        error, GW_ERROR, GW_ERROR_FAILED,
        _("The interpreter of “%s” is missing; check its first line, which must not end as on Windows"),
        name);
  else
    g_set_error(error, GW_ERROR, GW_ERROR_FAILED, _("“%s” cannot be started: %s"), name,
                g_strerror(code));
  return FALSE;
}

static gboolean
spawn(const GwCommand *command, int input, GPid *leader, int pipes[2], GError **error)
{
  Launch *launch =
      mmap(NULL, sizeof(Launch), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);

  if (launch == MAP_FAILED)
    return explain_failure(command, errno, error);
  launch->command = command;

  gboolean started = g_spawn_async_with_pipes_and_fds(
      command->folder, (const char *const *)command->arguments, NULL, G_SPAWN_DO_NOT_REAP_CHILD,
      become_program, launch, input, -1, -1, NULL, NULL, 0, leader, NULL, &pipes[0], &pipes[1],
      error);
  if (started && launch->failure) {
    waitpid(*leader, NULL, 0);
    close(pipes[0]);
    close(pipes[1]);
    started = explain_failure(command, launch->failure, error);
  }
  munmap(launch, sizeof(Launch));
  return started;
}

GPid
gw_group_start(const GwCommand *command, int input, int pipes[2], GError **error)
{
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
  GPid leader = 0;

  if (!gw_leftovers_check_open(error) || !spawn(command, input, &leader, pipes, error))
    return 0;
  leaders = g_slist_prepend(leaders, GINT_TO_POINTER(leader));
  return leader;
}

/* The leader is reaped last, since until then no other process can be given its number. */
int
gw_group_end(GPid leader)
{
  int status = 0;

  g_mutex_lock(&lock);
  kill(-leader, SIGKILL);
  leaders = g_slist_remove(leaders, GINT_TO_POINTER(leader));
  g_mutex_unlock(&lock);
  while (waitpid(leader, &status, 0) < 0 && errno == EINTR)
    continue;
  return status;
}

static int
remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
  g_remove(path);
  return 0;
}

/* Call with the lock held. */
static void
remove_folder(GSList *link)
{
  nftw(link->data, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
  g_free(link->data);
  folders = g_slist_delete_link(folders, link);
}

char *
gw_folder_new(const char *file_name, GBytes *content, GError **error)
{
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
  char *folder = gw_leftovers_check_open(error) ? g_dir_make_tmp("gridwalk-XXXXXX", error) : NULL;

  if (!folder)
    return NULL;
  folders = g_slist_prepend(folders, folder);

  g_autofree char *path = g_build_filename(folder, file_name, NULL);
  if (g_file_set_contents_full(path, g_bytes_get_data(content, NULL), g_bytes_get_size(content),
                               G_FILE_SET_CONTENTS_NONE, 0600, error))
    return g_strdup(folder);
  remove_folder(folders);
  return NULL;
}

void
gw_folder_remove(const char *folder)
{
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
  GSList *link = g_slist_find_custom(folders, folder, (GCompareFunc)g_strcmp0);

  if (link)
    remove_folder(link);
}

void
gw_programs_shut_down(void)
{
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);

  g_atomic_int_set(&shut_down, TRUE);
  for (GSList *link = leaders; link; link = link->next)
    kill(-GPOINTER_TO_INT(link->data), SIGKILL);
  while (folders)
    remove_folder(folders);
}

#define _GNU_SOURCE /* for nftw() */
#include "judge/leftovers.h"

#include "judge/program.h"

#include <errno.h>
#include <ftw.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <signal.h>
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

/* Runs between fork and exec, where only system calls are safe. */
static void
set_up_child(gpointer unused)
{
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
}

GPid
gw_group_start(const GwCommand *command, int input, int pipes[2], GError **error)
{
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
  GPid leader;

  if (!gw_leftovers_check_open(error) ||
      !g_spawn_async_with_pipes_and_fds(
          command->folder, (const char *const *)command->arguments,
          (const char *const *)command->environment, G_SPAWN_DO_NOT_REAP_CHILD, set_up_child, NULL,
          input, -1, -1, NULL, NULL, 0, &leader, NULL, &pipes[0], &pipes[1], error))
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

/* peak COMMAND…: runs it with its output dropped, and prints its peak resident memory in KiB. */
#include <glib.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

int
main(int argc, char **argv)
{
  g_autoptr(GError) error = NULL;
  struct rusage usage;
  int status;

  if (!g_spawn_sync(NULL, argv + 1, NULL, G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL, NULL, NULL,
                    &status, &error) ||
      !g_spawn_check_wait_status(status, &error))
    g_error("%s", error->message);
  getrusage(RUSAGE_CHILDREN, &usage);
  printf("%ld\n", usage.ru_maxrss);
  return EXIT_SUCCESS;
}

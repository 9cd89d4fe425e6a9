#include "base/install.h"
#include "ui/application.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

int
main(int argc, char **argv)
{

#ifdef M_ARENA_MAX
  /* Each of glibc's arenas reserves 64 MiB, which under a limit on memory the searches need. */
  mallopt(M_ARENA_MAX, 2);
#endif
  gw_install_set_up_locale();
  g_set_application_name("Gridwalk");

  g_autoptr(GApplication) application = gw_application_new();
  return g_application_run(application, argc, argv);
}

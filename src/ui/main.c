#include "grid/install.h"
#include "ui/application.h"

int
main(int argc, char **argv)
{
  gw_install_set_up_locale();
  g_set_application_name("Gridwalk");

  g_autoptr(GApplication) application = gw_application_new();
  return g_application_run(application, argc, argv);
}

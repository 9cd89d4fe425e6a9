#include "platform/terminal.h"

#include <unistd.h>

gboolean
gw_terminal_can_show_progress(void)
{
  return isatty(STDERR_FILENO) && g_strcmp0(g_getenv("TERM"), "dumb") != 0;
}

/* What the command line's standard streams are connected to. Any thread may call. */
#pragma once

#include <glib.h>

/* Whether standard error is a terminal that understands escape sequences. */
gboolean gw_terminal_can_show_progress(void);

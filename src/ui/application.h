/* The program as a whole: its windows, and the actions that belong to none of them. */
#pragma once

#include "ui/desk.h"

GApplication *gw_application_new(void);

/* Shows another window of the running application. */
GwDesk *gw_application_add_window(void);

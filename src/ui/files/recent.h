/* The files last opened or saved. */
#pragma once

#include "ui/desk.h"

void gw_recent_add(GwDesk *desk, const char *path);

/* Keeps @menu filled with them. */
void gw_recent_bind(GwDesk *desk, GMenu *menu);

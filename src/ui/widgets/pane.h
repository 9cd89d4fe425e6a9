/* One search: its menus, its canvas, its legend and what it found. */
#pragma once

#include "ui/desk.h"

#define GW_TYPE_PANE (gw_pane_get_type())
G_DECLARE_FINAL_TYPE(GwPane, gw_pane, GW, PANE, AdwBin)

void gw_pane_attach(GwPane *self, GwDesk *desk, int index);

/* A pane's queue, stack or priority queue, as a table. */
#pragma once

#include "ui/panels/table.h"

/* Fills @table and scrolls to the end where the next cell leaves. Returns a title, to be freed. */
char *gw_frontier_show(GwTable *table, GwView *view, int pane);

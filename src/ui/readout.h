/* The pointed cell, put into words. The caller frees each. */
#pragma once

#include "ui/desk.h"

/* For the status line: where it is, and its value in each pane. */
char *gw_read_out_cell(GwDesk *desk);

/* For a screen reader: the same for one pane, with what the picture shows by colour and shape. */
char *gw_read_out_cell_in_full(GwDesk *desk, int pane);

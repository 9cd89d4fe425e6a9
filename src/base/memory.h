/* Allocation of arrays that grow with the grid, which may fail without ending the program.
 * Any thread may call. */
#pragma once

#include "base/error.h"

/* Zeroed memory for @count items, to be freed with g_free(). Large blocks ask for huge pages. */
gpointer gw_alloc(gsize count, gsize item_size, GError **error);

/* Sets GW_ERROR_NO_MEMORY, and returns FALSE. */
gboolean gw_fail_no_memory(GError **error);

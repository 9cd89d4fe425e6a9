/* Depth-first search, as shared with its replay. */
#pragma once

#include "search/engine.h"

/* A member of GwEngine. */
gboolean gw_dfs_seek(GwMoment *moment, gint64 returns, GwPacer *pacer, GError **error);

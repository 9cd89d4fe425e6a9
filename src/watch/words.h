/* The sentences about a watched run. They are translated, and belong to the
 * caller. Any thread may call. Private to this folder. */
#pragma once

#include "watch/reading/flaws.h"
#include "watch/watch.h"

/* "up and to the left", or for a longer move "2 up and 1 to the left". */
char *gw_describe_direction(int rows, int columns);

char *gw_describe_flaw(GwFlawKind kind, const GwFlaw *flaw, const GwSample *sample,
                       const GwStory *story, int origin);

/* @table may be NULL. */
char *gw_describe_watch(GwWatchOutcome outcome, const GwSample *sample, const GwTable *table);

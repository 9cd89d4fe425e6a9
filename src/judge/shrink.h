/* Makes a failing case smaller, a cut at a time, while it still fails. Private to this folder. */
#pragma once

#include "judge/rules.h"
#include "judge/trials.h"

typedef GwTrial (*GwTrialFunc)(const GwScene *scene, gpointer user_data);

/* Calls @trial on smaller and smaller cases that the judge could set; the last that failed is the
 * smallest. From a small grid, no single row, column, wall or marker can then be taken. */
void gw_shrink(const GwRules *rules, const GwScene *failing, GwTrialFunc trial, gpointer user_data);

/* Whether @scene is small enough to read, and so worth trying every cut on. */
gboolean gw_shrink_is_thorough(const GwScene *scene);

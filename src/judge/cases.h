/* The inputs that a check tries. Each is one that the problem's judge could set, and is the same
 * for the same dice on every machine. Private to this folder. */
#pragma once

#include "judge/rules.h"
#include "judge/trials.h"

/* Case @index of @total: first the edge cases, then ever larger random ones, and last those at the
 * judge's limits. */
GwScene *gw_case_make(const GwRules *rules, int index, int total, GwDice *dice, GError **error);

/* A random case of at most GW_SMALL_SIDE a side. */
GwScene *gw_case_make_small(const GwRules *rules, GwDice *dice, GError **error);

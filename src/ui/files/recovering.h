/* Offers the changes that were not saved when the program was last killed. */
#pragma once

#include "ui/desk.h"

/* The first opens on @desk if that @is_free, and the rest in windows of their own. */
void gw_offer_recovery(GwDesk *desk, gboolean is_free);

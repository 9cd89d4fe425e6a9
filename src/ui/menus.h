/* Menu items made from tables and from file names. */
#pragma once

#include <gio/gio.h>

/* @label is plain text: an underscore in it is no mnemonic. */
void gw_menu_add(GMenu *menu, const char *label, const char *action, const char *target);

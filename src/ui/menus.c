#include "ui/menus.h"

void
gw_menu_add(GMenu *menu, const char *label, const char *action, const char *target)
{
  g_autoptr(GString) plain = g_string_new(label);

  g_string_replace(plain, "_", "__", 0);
  g_autoptr(GMenuItem) item = g_menu_item_new(plain->str, NULL);
  g_menu_item_set_action_and_target(item, action, "s", target);
  g_menu_append_item(menu, item);
}

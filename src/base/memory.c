#include "base/memory.h"

#include <glib/gi18n.h>

#ifdef __linux__
#include <sys/mman.h>
#endif

/* First touching a 4 KiB page costs more than searching the cells on it. */
static void
ask_for_huge_pages(gpointer memory, gsize size)
{
#ifdef MADV_HUGEPAGE
  const gsize huge_page = 2 << 20;
  gsize skipped = -(guintptr)memory & (huge_page - 1);

  if (size >= skipped + huge_page)
    madvise((char *)memory + skipped, (size - skipped) & ~(huge_page - 1), MADV_HUGEPAGE);
#endif
}

gpointer
gw_alloc(gsize count, gsize item_size, GError **error)
{
  gpointer memory = g_try_malloc0_n(MAX(count, 1), item_size);

  if (!memory) {
    gw_fail_no_memory(error);
    return NULL;
  }
  ask_for_huge_pages(memory, count * item_size);
  return memory;
}

gboolean
gw_fail_no_memory(GError **error)
{
  g_set_error_literal(error, GW_ERROR, GW_ERROR_NO_MEMORY,
                      _("There is not enough memory for a grid of this size"));
  return FALSE;
}

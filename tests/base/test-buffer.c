/* The growable buffer, and the numbers written into it. */
#include "base/buffer.h"

static void
test_it_holds_what_was_added(void)
{
  g_auto(GwBuffer) buffer = {0};

  gw_buffer_add_integer(&buffer, -1, 5, '|');
  gw_buffer_add_integer(&buffer, G_MININT64, 0, '|');
  gw_buffer_print(&buffer, "%s", "end");
  g_autoptr(GBytes) bytes = gw_buffer_finish(&buffer, NULL);
  g_assert_cmpstr(g_bytes_get_data(bytes, NULL), ==, "-1   |-9223372036854775808|end");
}

static gboolean
allow_four(guint64 size, GError **error)
{
  if (size > 4)
    g_set_error_literal(error, GW_ERROR, GW_ERROR_TOO_LARGE, "Too large");
  return size <= 4;
}

static void
test_a_failure_lasts(void)
{
  g_auto(GwBuffer) buffer = {.check_size = allow_four};
  g_autoptr(GError) error = NULL;

  g_assert_true(gw_buffer_add(&buffer, "abc", 3));
  g_assert_false(gw_buffer_add(&buffer, "de", 2));
  g_assert_false(gw_buffer_add(&buffer, "d", 1));
  g_assert_null(gw_buffer_finish(&buffer, &error));
  g_assert_error(error, GW_ERROR, GW_ERROR_TOO_LARGE);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/buffer/it-holds-what-was-added", test_it_holds_what_was_added);
  g_test_add_func("/buffer/a-failure-lasts", test_a_failure_lasts);
  return g_test_run();
}

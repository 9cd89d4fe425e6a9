/* Runs a target as an ordinary test, on each file of the folders named and on its every prefix. */
#include "fuzz/target.h"

static void
replay(gconstpointer path)
{
  g_autofree char *data = NULL;
  gsize size;

  g_assert_true(g_file_get_contents(path, &data, &size, NULL));
  for (gsize length = 0; length <= size; length++) {
    /* A copy, so that ASan sees a read past the end. */
    g_autoptr(GBytes) input = g_bytes_new(data, length);
    fuzz_input(input);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  for (int i = 1; i < argc; i++) {
    g_autoptr(GDir) folder = g_dir_open(argv[i], 0, NULL);
    g_assert_nonnull(folder);
    for (const char *name; (name = g_dir_read_name(folder));) {
      g_autofree char *test = g_strconcat("/fuzz/", name, NULL);
      g_test_add_data_func_full(test, g_build_filename(argv[i], name, NULL), replay, g_free);
    }
  }
  return g_test_run();
}

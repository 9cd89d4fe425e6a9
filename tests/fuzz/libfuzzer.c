/* Hands libFuzzer's inputs to a target. */
#include "fuzz/target.h"

int LLVMFuzzerTestOneInput(const guint8 *data, gsize size);

/* GLib leaves its table of these behind each time that it grows, on purpose. It has no frame
 * pointers, so a suppression could not tell that from a leak of ours. New ones are kept here. */
const char *
g_intern_string(const char *string)
{
  static GMutex lock;
  static GStringChunk *strings;
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);

  if (!string || g_quark_try_string(string))
    return g_quark_to_string(g_quark_try_string(string));
  strings = strings ? strings : g_string_chunk_new(4096);
  return g_string_chunk_insert_const(strings, string);
}

int
LLVMFuzzerTestOneInput(const guint8 *data, gsize size)
{
  g_autoptr(GBytes) input = g_bytes_new_static(data, size);

  fuzz_input(input);
  return 0;
}

/* Hands libFuzzer's inputs to a target. */
#include "fuzz/target.h"

int LLVMFuzzerTestOneInput(const guint8 *data, gsize size);

void pause_leak_checking(void) __asm__("__lsan_disable");
void resume_leak_checking(void) __asm__("__lsan_enable");

/* GLib leaves its table of these behind each time that it grows, on purpose. It has no frame
 * pointers, so a suppression could not tell that from a leak of ours. */
const char *
g_intern_string(const char *string)
{
  pause_leak_checking();
  GQuark quark = g_quark_from_string(string);
  resume_leak_checking();
  return g_quark_to_string(quark);
}

int
LLVMFuzzerTestOneInput(const guint8 *data, gsize size)
{
  g_autoptr(GBytes) input = g_bytes_new_static(data, size);

  fuzz_input(input);
  return 0;
}

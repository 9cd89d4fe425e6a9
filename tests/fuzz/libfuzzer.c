/* Hands libFuzzer's inputs to a target. */
#include "fuzz/target.h"

int LLVMFuzzerTestOneInput(const guint8 *data, gsize size);

int
LLVMFuzzerTestOneInput(const guint8 *data, gsize size)
{
  g_autoptr(GBytes) input = g_bytes_new_static(data, size);

  fuzz_input(input);
  return 0;
}

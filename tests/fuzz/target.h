/* What each fuzz target supplies. It aborts on an input that breaks a promise. */
#pragma once

#include <glib.h>

void fuzz_input(GBytes *input);

/* A refusal can be shown as it is, and begins with the input's name, which must be "input". */
static inline void
assert_refusal(const GError *error)
{
  g_assert_nonnull(error);
  g_assert_true(g_utf8_validate(error->message, -1, NULL));
  g_assert_true(g_str_has_prefix(error->message, "input:"));
}

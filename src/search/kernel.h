/* What the inner loops share. */
#pragma once

#include <glib.h>

/* For a kernel that its callers specialise by passing constants. */
#define GW_KERNEL static inline __attribute__((always_inline))

/* What the window's benchmarks share: opening it, and waiting for its frames. Main thread only. */
#pragma once

#include "app/ui/window.h"

#define WAIT_UNTIL(condition)                                                                      \
  while (!(condition))                                                                             \
  g_main_context_iteration(NULL, TRUE)

/* Both are in milliseconds. */
extern double frame_took;
double now(void);

const GwTargets *open_window(void);
void watch_frames(GtkWindow *window);
void await_frame(void);

/* Until a frame shows what every file and search under way has given. */
void settle(const GwTargets *targets);

/* Runs a command to its end under limits, in a process group that ends with it. Any thread may
 * call. Private to this folder. */
#pragma once

#include "grid/error.h"

#include <gio/gio.h>

typedef struct {
  char **arguments; /* the first is a path */
  char **environment;
  const char *folder; /* to run in, or NULL for the current one */
} GwCommand;

typedef enum {
  GW_ENDING_EXIT,
  GW_ENDING_SIGNAL,
  GW_ENDING_TIME_LIMIT,
  GW_ENDING_OUTPUT_LIMIT,
} GwEnding;

typedef struct {
  GwEnding ending;
  int code; /* the exit status, or the signal */
  GString *output;
  GString *errors; /* only the end, if there was much */
} GwRun;

GwRun *gw_process_run(const GwCommand *command, const char *input, double seconds, gsize max_output,
                      GCancellable *cancellable, GError **error);
void gw_run_free(GwRun *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwRun, gw_run_free)

static inline gboolean
gw_run_succeeded(const GwRun *run)
{
  return run->ending == GW_ENDING_EXIT && run->code == 0;
}

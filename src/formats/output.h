/* A file as it is being written in memory. After a failure it ignores whatever is added. */
#pragma once

#include "grid/error.h"

/* Starts zeroed. */
typedef struct {
  char *data;
  gsize size, capacity;
  GError *error;
} GwOutput;

void gw_output_clear(GwOutput *output);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GwOutput, gw_output_clear)

/* Adds @size bytes for the caller to fill. NULL for lack of memory, or past the limit on a file. */
char *gw_output_extend(GwOutput *output, gsize size);

gboolean gw_output_add(GwOutput *output, const char *data, gsize size);
void gw_output_print(GwOutput *output, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Hands over the data, which is followed by a NUL that is not counted, or the error. */
GBytes *gw_output_finish(GwOutput *output, GError **error);

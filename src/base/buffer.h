/* Bytes that grow as they are written. Unlike a GString, it survives running out of memory: after a
 * failure it ignores whatever is added, so a writer need only look at the end. One thread at a
 * time. */
#pragma once

#include "base/error.h"

/* Starts zeroed, but for any limit. */
typedef struct {
  gboolean (*check_size)(guint64 size, GError **error); /* sets the limit; NULL for none */
  char *data;
  gsize size, capacity;
  GError *error;
} GwBuffer;

void gw_buffer_clear(GwBuffer *buffer);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GwBuffer, gw_buffer_clear)

/* Adds @size bytes for the caller to fill. NULL for lack of memory, or past the limit. */
char *gw_buffer_extend(GwBuffer *buffer, gsize size);

gboolean gw_buffer_add(GwBuffer *buffer, const char *data, gsize size);
gboolean gw_buffer_add_text(GwBuffer *buffer, const char *text);
void gw_buffer_print(GwBuffer *buffer, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Adds @number, padded on its right with spaces to @width, and then @after. */
void gw_buffer_add_integer(GwBuffer *buffer, gint64 number, int width, char after);

/* Hands over the data, which is followed by a NUL that is not counted, or the error. */
GBytes *gw_buffer_finish(GwBuffer *buffer, GError **error);

/* The same as a string. */
char *gw_buffer_finish_text(GwBuffer *buffer, GError **error);

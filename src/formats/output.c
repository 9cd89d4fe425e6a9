#include "formats/output.h"

#include "formats/files.h"
#include "grid/memory.h"

#include <string.h>

void
gw_output_clear(GwOutput *output)
{
  g_clear_pointer(&output->data, g_free);
  g_clear_error(&output->error);
}

char *
gw_output_extend(GwOutput *output, gsize size)
{
  gsize needed = output->size + size;

  if (output->error || !gw_file_check_size(needed, &output->error))
    return NULL;
  if (needed >= output->capacity) {
    gsize capacity = MAX(needed, MIN(output->capacity / 2 * 3, GW_MAX_FILE_SIZE)) + 64;
    char *larger = g_try_realloc(output->data, capacity);
    if (!larger) {
      gw_fail_no_memory(&output->error);
      return NULL;
    }
    output->data = larger;
    output->capacity = capacity;
  }
  output->size = needed;
  return output->data + needed - size;
}

gboolean
gw_output_add(GwOutput *output, const char *data, gsize size)
{
  char *room = gw_output_extend(output, size);

  if (room)
    memcpy(room, data, size);
  return room != NULL;
}

void
gw_output_print(GwOutput *output, const char *format, ...)
{
  va_list arguments;

  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  gw_output_add(output, text, strlen(text));
}

GBytes *
gw_output_finish(GwOutput *output, GError **error)
{
  char *end = gw_output_extend(output, 0);

  if (!end) {
    g_propagate_error(error, g_steal_pointer(&output->error));
    return NULL;
  }
  *end = '\0';
  return g_bytes_new_take(g_steal_pointer(&output->data), output->size);
}

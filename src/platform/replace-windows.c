#include "platform/replace.h"

gboolean
gw_replace_file(const char *path, GBytes *bytes, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data(bytes, &size);

  return g_file_set_contents_full(path, data ? data : "", size,
                                  G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                  0666, error);
}

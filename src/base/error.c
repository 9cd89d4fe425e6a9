#include "base/error.h"

GQuark
gw_error_quark(void)
{
  return g_quark_from_static_string("gw-error");
}

#include "platform/fonts.h"

const char gw_fallback_families[] = "";

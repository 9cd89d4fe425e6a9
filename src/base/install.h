/* Finds the files installed with the programs, and sets up translation from them. */
#pragma once

#include <glib.h>

/* The path of @name under the installed data folder. GRIDWALK_DATA_DIR replaces that folder, so
 * that the programs run from a build tree. The caller frees the path. */
char *gw_install_find(const char *name);

/* Call first in main(). */
void gw_install_set_up_locale(void);

/* Keeps track of process groups and temporary folders, so that none outlives the application. Any
 * thread may call. Private to this folder. */
#pragma once

#include "judge/process.h"

/* Starts @command as the leader of a new group, reading @input. @pipes gets its standard output
 * and standard error. Returns 0 on failure. */
GPid gw_group_start(const GwCommand *command, int input, int pipes[2], GError **error);

/* Kills the whole group, and returns the leader's wait status. */
int gw_group_end(GPid leader);

/* A new temporary folder that holds one file. The caller frees the path, after removing it. */
char *gw_folder_new(const char *file_name, GBytes *content, GError **error);
void gw_folder_remove(const char *folder);

/* Fails with G_IO_ERROR_CANCELLED after gw_programs_shut_down(). */
gboolean gw_leftovers_check_open(GError **error);

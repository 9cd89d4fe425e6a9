/* Somebody's program, ready to be run: an executable, or source built with the system's tools.
 * It has one owner. Any thread may call; building blocks. Nothing here is a sandbox. */
#pragma once

#include "grid/error.h"

#include <gio/gio.h>

typedef struct GwProgram GwProgram;

typedef enum {
  GW_LANGUAGE_C,
  GW_LANGUAGE_CPP,
  GW_LANGUAGE_PYTHON,
} GwLanguage;

/* What pasted source looks like. */
GwLanguage gw_language_guess(const char *source);

/* A command, started directly and never through a shell. Fails if there is no such executable. */
GwProgram *gw_program_new_command(const char *const *arguments, GError **error);

/* The next two build C and C++ in a temporary folder, with the address and undefined-behaviour
 * sanitizers. If @messages is not NULL, it gets what the compiler printed, as UTF-8, or NULL if it
 * printed nothing: errors on failure, warnings on success. The caller frees it. */

/* Source if the extension says so (.c, .cpp, .cc, .cxx, .py), and otherwise an executable. */
GwProgram *gw_program_new_file(const char *path, char **messages, GCancellable *cancellable,
                               GError **error);
GwProgram *gw_program_new_source(const char *source, GwLanguage language, char **messages,
                                 GCancellable *cancellable, GError **error);

/* Removes its temporary folder. */
void gw_program_free(GwProgram *program);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwProgram, gw_program_free)

/* For quitting: kills every running program and compiler with its children, and removes every
 * temporary folder, without waiting for any thread. Builds and checks that are under way, or are
 * started later, fail with G_IO_ERROR_CANCELLED. */
void gw_programs_shut_down(void);

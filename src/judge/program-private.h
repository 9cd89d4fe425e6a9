/* What a check needs to know of a program. Private to this folder. */
#pragma once

#include "judge/program.h"
#include "platform/process.h"

struct GwProgram {
  GwCommand command;
  /* The rest is NULL for an executable. */
  char *folder;
  const char *source_name; /* in that folder */
  char *source;            /* UTF-8 */
};

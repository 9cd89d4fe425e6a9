/* The user's choices on how to read a file. They have one owner; hand a thread a copy. */
#pragma once

#include "grid/rule-set.h"

#define GW_DEFAULT_THRESHOLD 128

typedef enum {
  GW_ROLE_UNKNOWN,
  GW_ROLE_WALL,
  GW_ROLE_FLOOR,
  GW_ROLE_START,
  GW_ROLE_GOAL,
} GwRole;

typedef struct {
  char *symbols;
  GwRole role;
} GwRoleChoice;

typedef struct {
  char *format;   /* a name from the table of formats, owned; NULL to go by the content */
  gboolean costs; /* a text grid's numbers are costs, and 0 is a wall */
  int threshold;  /* from 0 to 255: a pixel at least this light is floor */
  int origin;     /* 1 or 0: how the notes count rows and columns */
  gboolean no_guessed_markers; /* markers come from elsewhere, or are not needed */
  GwRuleSet rules; /* turned on in the scene; they give symbols of a text grid a meaning */
  /*< private >*/
  GArray *roles; /* of GwRoleChoice; later ones win */
} GwReadOptions;

GwReadOptions *gw_read_options_new(void);
GwReadOptions *gw_read_options_copy(const GwReadOptions *options);
void gw_read_options_free(GwReadOptions *options);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwReadOptions, gw_read_options_free)

/* Gives @role to @symbols, which is UTF-8: to that token if the grid has it, and otherwise to each
 * of its characters. GW_ROLE_UNKNOWN takes back an earlier choice for the same text. */
void gw_read_options_set_role(GwReadOptions *options, const char *symbols, GwRole role);

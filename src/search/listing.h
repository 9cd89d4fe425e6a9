/* A short textbook C listing of each algorithm, for the Steps panel. All of it is static. */
#pragma once

#include "search/moment.h"

typedef struct {
  const char *text; /* at most 48 columns */
  GwEvent events;   /* the line is marked in a moment with any of these */
} GwListingLine;

/* Ends with a line whose text is NULL. */
const GwListingLine *gw_algorithm_get_listing(const GwAlgorithm *algorithm);

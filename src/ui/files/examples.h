/* The grids of the Examples menu. Each is a file in data/examples, and a row here for its words. */
#pragma once

#include "grid/scene.h"

typedef struct {
  const char *name;
  const char *title, *caption; /* to be translated */
} GwExample;

/* Ends with a row whose name is NULL. The first is what a new window shows. */
extern const GwExample gw_examples[];

/* The caller owns the scene. */
GwScene *gw_example_load(const GwExample *example);

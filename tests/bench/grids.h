/* The benchmark's grids, the same on every run. */
#pragma once

#include "maze/grid/scene.h"

/* A square scene with one start, at the centre. @name is "empty", a share of walls such as "25%",
 * "maze", "rooms", "rings", or "costs" for 25% walls with costs from 1 to 9. */
GwScene *make_grid(const char *name, int side);

/* With BENCH_INPUTS set to a folder, a benchmark times nothing, but saves its inputs there. Their
 * seed is then another, on which nothing was tuned. */
#define SAVED_INPUTS g_getenv("BENCH_INPUTS")
#define GRID_SEED (SAVED_INPUTS ? 2027 : 1)

/* As NAME--SIDE--ALGORITHM.EXTENSION. A scene is saved with one pane. */
void save_input(const char *name, int side, const char *algorithm, const char *extension,
                GBytes *bytes);
void save_scene(const char *name, const char *algorithm, GwScene *scene);

/* Moves the start to the top left, and puts a goal at the bottom right. */
void place_corner_to_corner(GwScene *scene);
void scatter_starts(GwScene *scene, guint count);

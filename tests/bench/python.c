/* SciPy and OpenCV, which peers.py runs and times on request, so that they too are interleaved. */
#include "peer.h"

#include <stdio.h>
#include <sys/wait.h>

typedef struct {
  GPid child;
  FILE *requests, *replies;
  gsize area;
} State;

static void
receive(State *state, double *values, gsize count)
{
  if (fflush(state->requests) != 0 || fread(values, sizeof(double), count, state->replies) != count)
    g_error("peers.py gave no answer");
}

static gpointer
start_script(const char *job, const GwScene *scene)
{
  const char *command[] = {"/usr/bin/python3", PEERS_SCRIPT, NULL};
  const GwGrid *grid = scene->grid;
  GwCell start = gw_markers_get(scene->starts, 0);
  State *state = g_new0(State, 1);
  g_autoptr(GError) error = NULL;
  int input, output;

  if (!g_spawn_async_with_pipes(NULL, (char **)command, NULL, G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL,
                                &state->child, &input, &output, NULL, &error))
    g_error("%s", error->message);
  state->requests = fdopen(input, "w");
  state->replies = fdopen(output, "r");
  state->area = gw_grid_area(grid);
  fprintf(state->requests, "%s %d %d %d\n", job, grid->rows, grid->columns,
          start.row * grid->columns + start.column);
  for (int row = 0; row < grid->rows; row++)
    fwrite(gw_grid_row(grid, row), 1, grid->columns, state->requests);
  return state;
}

static gpointer
prepare_scipy(const char *algorithm, const GwScene *scene)
{
  return start_script("bfs", scene);
}

static gpointer
prepare_flood(const char *algorithm, const GwScene *scene)
{
  return start_script("flood", scene);
}

static gpointer
prepare_labels(const char *algorithm, const GwScene *scene)
{
  return start_script("labels", scene);
}

static double
run(gpointer data)
{
  State *state = data;
  double seconds;

  fputs("run\n", state->requests);
  receive(state, &seconds, 1);
  return seconds;
}

static void
finish(gpointer data, double *answer)
{
  g_autofree State *state = data;

  fputs("finish\n", state->requests);
  receive(state, answer, state->area);
  fclose(state->requests);
  fclose(state->replies);
  waitpid(state->child, NULL, 0);
}

const Peer scipy_peer = {"SciPy's breadth_first_order", prepare_scipy, run, finish};
const Peer opencv_flood_peer = {"OpenCV's floodFill", prepare_flood, run, finish};
const Peer opencv_labels_peer = {"OpenCV's connectedComponents", prepare_labels, run, finish};

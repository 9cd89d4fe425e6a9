#include "rounds.h"

#include <stdlib.h>
#include <time.h>

double
read_processor_clock(void)
{
  struct timespec now;

  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static int
compare_doubles(const void *first, const void *second)
{
  double value = *(const double *)first, other = *(const double *)second;
  return (value > other) - (value < other);
}

double
find_median(double *rounds)
{
  qsort(rounds + 1, ROUNDS, sizeof(double), compare_doubles);
  return rounds[1 + ROUNDS / 2];
}

GwResult *
run_search(const char *algorithm, const GwScene *scene, const GwSearchOptions *options)
{
  g_autoptr(GError) error = NULL;
  GwResult *result = gw_search_run(gw_algorithm_find(algorithm, NULL), scene, options, &error);

  if (!result)
    g_error("%s", error->message);
  return result;
}

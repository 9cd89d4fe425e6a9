/* Measures the real window from inside. With an argument, it is one of its own child processes. */
#include "base/install.h"
#include "bench-driver.h"
#include "maze/formats/files.h"
#include "maze/generate/generate.h"

#include <glib/gstdio.h>
#include <sys/resource.h>

#define ROUNDS 15

static double woke, longest_stall;

static int
compare(const void *a, const void *b)
{
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double
median(double *values)
{
  qsort(values, ROUNDS, sizeof *values, compare);
  return values[ROUNDS / 2];
}

static void
count_wake(gpointer woken)
{
  *(gboolean *)woken = TRUE;
}

static void
pause_for(guint milliseconds)
{
  gboolean woken = FALSE;

  g_timeout_add_once(milliseconds, count_wake, &woken);
  WAIT_UNTIL(woken);
}

/* A stall is the time between two polls of the main loop. */
static int
timed_poll(GPollFD *files, guint count, int timeout)
{
  longest_stall = MAX(longest_stall, woke ? now() - woke : 0);
  int ready = g_poll(files, count, timeout);
  woke = now();
  return ready;
}

static GwScene *
scatter(int side, int panes)
{
  GwScene *scene = gw_generate(gw_generator_find("random", NULL), side, side, 1, 0, NULL);

  scene->n_panes = panes;
  scene->panes[0].whole_grid = TRUE;
  return scene;
}

static void
show(const GwTargets *targets, GwScene *scene)
{
  gw_document_replace(targets->document, scene, gw_document_get_origin(targets->document));
  settle(targets);
}

/* The median frame while panning, at whichever zoom is slowest. */
static double
time_frames(const GwTargets *targets, int side)
{
  const GwViewport *view = &targets->view->camera->viewport;
  double slowest = 0, times[ROUNDS];

  show(targets, scatter(side, 2));
  for (double size = 0; size != view->cell_size;
       gw_camera_zoom(targets->view->camera, 1.5, view->width / 2.0, view->height / 2.0)) {
    size = view->cell_size;
    for (int i = 0; i < ROUNDS; i++) {
      gw_camera_pan(targets->view->camera, i % 2 ? 3 : -3, 0);
      await_frame();
      times[i] = frame_took;
    }

    slowest = MAX(slowest, median(times));
  }
  return slowest;
}

static void
draw(const GwTargets *targets, GwPoint from, GwPoint to)
{
  gw_tool_press(targets->tool, from, GW_PRESS_PLAIN);
  gw_tool_move(targets->tool, to);
  gw_tool_release(targets->tool);
  WAIT_UNTIL(!gw_document_is_busy(targets->document));
  settle(targets);
}

/* From one motion of a stroke until a frame with both answers is painted. */
static double
time_stroke(const GwTargets *targets)
{
  double times[ROUNDS];

  show(targets, scatter(1024, 2));
  gw_tool_press(targets->tool, (GwPoint){300, 300}, GW_PRESS_PLAIN);
  settle(targets);
  for (int i = 0; i < ROUNDS; i++) {
    pause_for(20 + i);
    double began = now();
    gw_tool_move(targets->tool, (GwPoint){310 + 10 * i, 300});
    settle(targets);
    times[i] = now() - began;
  }
  gw_tool_release(targets->tool);
  return median(times);
}

/* The slowest of seeks all over the timeline, the first included. Takes @scene. */
static double
time_seeks(const GwTargets *targets, GwScene *scene)
{
  double slowest = 0;

  show(targets, scene);
  for (int i = 1; i <= ROUNDS; i++) {
    double began = now();
    gw_playback_seek(targets->view->playback,
                     targets->view->playback->length * (i * 7 % (ROUNDS + 1)) / (ROUNDS + 1));
    settle(targets);
    slowest = MAX(slowest, now() - began);
  }
  return slowest;
}

static GwScene *
backtrack_6_by_6(void)
{
  GwScene *scene = gw_scene_new_empty(6, 6, NULL);

  gw_markers_add(scene->starts, gw_cell(0, 0));
  gw_markers_add(scene->goals, gw_cell(5, 5));
  gw_pane_choices_set_algorithm(&scene->panes[1], "backtrack");
  return scene;
}

static double
time_stalls(const GwTargets *targets)
{
  g_autofree char *path = g_build_filename(g_get_home_dir(), "huge.gridwalk", NULL);
  g_autoptr(GwScene) scene = scatter(16384, 2);
  g_autoptr(GBytes) bytes = gw_format_write(gw_formats[0], scene, NULL);

  g_assert_true(gw_file_save(path, bytes, NULL));
  show(targets, scatter(16, 2));
  g_main_context_set_poll_func(NULL, timed_poll);
  gw_opener_open_path(targets->opener, path);
  settle(targets);
  g_assert_cmpint(gw_view_get_scene(targets->view)->grid->rows, ==, 16384);
  draw(targets, (GwPoint){3000, 3000}, (GwPoint){13000, 9000});
  gw_saver_save(targets->saver);
  settle(targets);
  g_assert_true(gw_saver_is_safe_to_leave(targets->saver));
  g_unlink(path);
  return longest_stall;
}

static double
time_idling(void)
{
  pause_for(2000);
  clock_t began = clock();
  pause_for(5000);
  return 1e3 * (clock() - began) / CLOCKS_PER_SEC;
}

/* Returns what the child printed, and how long it took. */
static double
run_child(const char *program, const char *job, double *milliseconds)
{
  g_autofree char *output = NULL;
  double began = now();

  g_assert_true(g_spawn_sync(NULL, (char **)(const char *[]){program, job, NULL}, NULL, 0, NULL,
                             NULL, &output, NULL, NULL, NULL));
  *milliseconds = now() - began;
  return g_ascii_strtod(output, NULL);
}

static void
report_children(const char *program)
{
  double ratios[ROUNDS], ours, empty;

  for (int i = 0; i < ROUNDS; i++) {
    run_child(program, "first-frame", &ours);
    run_child(program, "empty", &empty);
    ratios[i] = ours / empty;
  }
  g_print("| Start to first frame, against an empty libadwaita window | %.2f× |\n", median(ratios));
  double bytes = run_child(program, "4096", &ours) - run_child(program, "1", &ours);
  g_print("| Peak memory of one pane, 4096 × 4096, with an edit | %.1f bytes a cell |\n",
          bytes / 4096 / 4096);
}

static void
be_child(const char *job)
{
  int side = g_ascii_strtoll(job, NULL, 10);
  struct rusage usage;

  if (g_str_equal(job, "empty")) {
    AdwApplication *application = adw_application_new("org.gridwalk.Empty", 0);
    g_application_register(G_APPLICATION(application), NULL, NULL);
    GtkWindow *window =
        g_object_new(ADW_TYPE_APPLICATION_WINDOW, "application", application, "content",
                     adw_header_bar_new(), "default-width", 1280, "default-height", 760, NULL);
    gtk_window_present(window);
    watch_frames(window);
    return;
  }
  const GwTargets *targets = open_window();
  if (side == 0)
    return;
  show(targets, scatter(MAX(side, 2), 1));
  draw(targets, (GwPoint){100, 100}, (GwPoint){100, 200});
  getrusage(RUSAGE_SELF, &usage);
  g_print("%ld\n", usage.ru_maxrss * 1024);
}

int
main(int argc, char **argv)
{
  gw_install_set_up_locale();
  if (argc > 1) {
    be_child(argv[1]);
    return 0;
  }
  g_print("| The window | Measured |\n|---|---|\n");
  report_children(argv[0]);

  const GwTargets *targets = open_window();
  gtk_window_set_default_size(targets->window, 1600, 900);
  g_print("| Processor time in 5 idle seconds | %.1f ms |\n", time_idling());
  double small = time_frames(targets, 256), large = time_frames(targets, 8192);
  g_print("| A frame at the slowest zoom, 8192 × 8192 | %.1f ms, %.2f× that of 256 × 256 |\n",
          large, large / small);
  g_print("| From a stroke to both new heatmaps, 1024 × 1024 | %.1f ms |\n", time_stroke(targets));
  g_print("| Slowest seek, 2048 × 2048 | %.0f ms |\n", time_seeks(targets, scatter(2048, 2)));
  g_print("| Slowest seek, backtracking on 6 × 6 | %.0f ms |\n",
          time_seeks(targets, backtrack_6_by_6()));
  g_print("| Longest stall opening, searching, drawing on and saving 16384 × 16384 | %.0f ms |\n",
          time_stalls(targets));
  return 0;
}

#include "bench-driver.h"

#include "app/ui/application.h"

double frame_took;

static int frames;
static double frame_began;

double
now(void)
{
  return g_get_monotonic_time() / 1e3;
}

static void
before_paint(void)
{
  frame_began = now();
}

static void
after_paint(void)
{
  frame_took = now() - frame_began;
  frames++;
}

void
await_frame(void)
{
  int before = frames;
  WAIT_UNTIL(frames > before);
}

void
watch_frames(GtkWindow *window)
{
  g_object_connect(gtk_widget_get_frame_clock(GTK_WIDGET(window)), "signal::before-paint",
                   before_paint, NULL, "signal::after-paint", after_paint, NULL, NULL);
  await_frame();
}

void
settle(const GwTargets *targets)
{
  WAIT_UNTIL(!targets->opener->loading && !targets->saver->writing &&
             !targets->view->solver->workers[0]->job && !targets->view->solver->workers[1]->job);
  gw_emit(targets->view, "changed");
  await_frame();
}

const GwTargets *
open_window(void)
{
  g_application_register(gw_application_new(), NULL, NULL);
  const GwTargets *targets = gw_window_open();

  watch_frames(targets->window);
  return targets;
}

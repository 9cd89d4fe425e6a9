#include "document/background.h"

typedef struct {
  gpointer data;
  GDestroyNotify free_data;
} Parcel;

typedef struct {
  GWeakRef owner;
  GwWork work;
  GwDone done;
  Parcel parcel;
  GError *error;
} Errand;

static GThreadPool *discarder;

static void
free_parcel(gpointer data, gpointer user_data)
{
  g_autofree Parcel *parcel = data;
  parcel->free_data(parcel->data);
}

void
gw_discard(gpointer data, GDestroyNotify free_data)
{
  if (!data)
    return;
  if (!discarder)
    discarder = g_thread_pool_new(free_parcel, NULL, 1, FALSE, NULL);

  Parcel parcel = {data, free_data};
  g_thread_pool_push(discarder, g_memdup2(&parcel, sizeof parcel), NULL);
}

void
gw_discard_flush(void)
{
  if (discarder)
    g_thread_pool_free(g_steal_pointer(&discarder), FALSE, TRUE);
}

static void
run_errand(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Errand *errand = data;
  g_task_return_boolean(task, errand->work(errand->parcel.data, &errand->error));
}

static void
finish_errand(GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Errand *errand = data;
  g_autoptr(GObject) owner = g_weak_ref_get(&errand->owner);

  if (owner && !g_cancellable_is_cancelled(g_task_get_cancellable(G_TASK(result))))
    errand->done(owner, errand->parcel.data, errand->error);
  gw_discard(errand->parcel.data, errand->parcel.free_data);
  g_weak_ref_clear(&errand->owner);
  g_clear_error(&errand->error);
}

void
gw_background_run(gpointer owner, GCancellable *cancellable, GwWork work, GwDone done,
                  gpointer data, GDestroyNotify free_data)
{
  Errand *errand = g_new(Errand, 1);
  g_autoptr(GTask) task = g_task_new(NULL, cancellable, finish_errand, errand);

  *errand = (Errand){.work = work, .done = done, .parcel = {data, free_data}};
  g_weak_ref_init(&errand->owner, owner);
  g_task_set_task_data(task, errand, NULL);
  g_task_run_in_thread(task, run_errand);
}

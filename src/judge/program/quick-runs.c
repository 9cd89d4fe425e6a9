/* A repeater is confined as any program is, so it is asked through its folder: it takes the file
 * “request”, and leaves “output”, “errors” and last the byte “status”. It ends at anything unusual,
 * and is stopped if it is slow; from then on each input gets a process of its own. */
#include "judge/program/quick-runs.h"

#include "base/platform/temporary.h"
#include "judge/program/toolchain.h"

#include <glib/gstdio.h>

#define NAMES_TASK_FILE "\\.(in|out)[\"']"
#define MOST_KNOWN 1000
#define PATIENCE_SECONDS 0.5 /* for a run */
#define STARTING_SECONDS 5   /* for it to take a request */
#define MOST_DELAY 20
#define PAUSE_MICROSECONDS 200

struct GwQuickRuns {
  const GwProgram *program;
  char *folder; /* this and the next are NULL with no repeater */
  GThread *repeating;
  GCancellable *ended;

  GMutex lock;
  GHashTable *known;      /* the GwOutcome of each input */
  const GwOutcome *first; /* of those, which is from a process of its own */
  double delay; /* the last such run's time over its processor time, as on a busy machine */
};

static gpointer
run_repeater(gpointer data)
{
  static const GwLimits limits = {600, .output = 1 << 20, .memory = GW_PROGRAM_MEMORY};
  GwQuickRuns *self = data;
  g_autoptr(GPtrArray) arguments = gw_arguments_new();

  gw_arguments_add_all(arguments, (const char *const *)self->program->arguments->pdata);
  g_ptr_array_insert(arguments, (int)arguments->len - 1, g_strdup(self->program->repeater));

  GwCommand command = {(char **)arguments->pdata, NULL, self->folder, GW_CONFINE_PROGRAM};
  gw_outcome_free(gw_program_launch(self->program, command, "", &limits, self->ended, NULL));
  g_cancellable_cancel(self->ended);
  return NULL;
}

GwQuickRuns *
gw_quick_runs_new(const GwProgram *program)
{
  const GwCode *code = program->code;

  if (!code || (code->task && g_regex_match_simple(NAMES_TASK_FILE, code->text, G_REGEX_RAW, 0)))
    return NULL;

  GwQuickRuns *self = g_new0(GwQuickRuns, 1);
  self->program = program;
  self->known =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)gw_outcome_free);
  self->ended = g_cancellable_new();
  self->folder = program->repeater ? gw_temporary_folder_new(program->folder, NULL) : NULL;
  self->repeating = self->folder ? g_thread_new("repeater", run_repeater, self) : NULL;
  return self;
}

void
gw_quick_runs_free(GwQuickRuns *self)
{
  g_cancellable_cancel(self->ended);
  g_clear_pointer(&self->repeating, g_thread_join);
  gw_temporary_folder_free(self->folder);
  g_object_unref(self->ended);
  g_hash_table_unref(self->known);
  g_mutex_clear(&self->lock);
  g_free(self);
}

/* Reads a file of the folder, and removes it. The program can put anything there. */
static gboolean
take_file(const GwQuickRuns *self, const char *name, gsize most, GString *text)
{
  g_autofree char *path = g_build_filename(self->folder, name, NULL), *bytes = NULL;
  GStatBuf status;
  gsize length;

  return g_lstat(path, &status) == 0 && S_ISREG(status.st_mode) && (gsize)status.st_size <= most &&
         g_file_get_contents(path, &bytes, &length, NULL) && g_remove(path) == 0 &&
         g_string_append_len(text, bytes, length);
}

static GwOutcome *
copy_outcome(const GwOutcome *outcome)
{
  GwOutcome *copy = g_memdup2(outcome, sizeof *outcome);

  copy->output = g_string_new_len(outcome->output->str, outcome->output->len);
  copy->errors = g_string_new_len(outcome->errors->str, outcome->errors->len);
  return copy;
}

/* Its time is the wait, with no start. Whether it reads its input is as on the first run. */
static GwOutcome *
ask_repeater(GwQuickRuns *self, const char *input, const GwLimits *limits)
{
  g_autofree char *request = g_build_filename(self->folder, "request", NULL);
  g_autoptr(GwOutcome) outcome = copy_outcome(self->first);
  g_autoptr(GString) status = g_string_new(NULL);
  g_autoptr(GTimer) asked = g_timer_new(), taken = g_timer_new();
  gboolean is_asked = g_file_set_contents_full(
      request, input, -1, G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING, 0600,
      NULL);

  while (is_asked && !take_file(self, "status", 1, status) &&
         !g_cancellable_is_cancelled(self->ended) &&
         g_timer_elapsed(taken, NULL) < PATIENCE_SECONDS * self->delay &&
         g_timer_elapsed(asked, NULL) < STARTING_SECONDS * self->delay) {
    if (g_file_test(request, G_FILE_TEST_EXISTS))
      g_timer_start(taken);
    g_usleep(PAUSE_MICROSECONDS + g_timer_elapsed(asked, NULL) * G_USEC_PER_SEC / 16);
  }
  outcome->ending = GW_ENDING_EXIT;
  outcome->code = (guchar)*status->str;
  outcome->seconds = g_timer_elapsed(taken, NULL);
  if (status->len == 1 &&
      take_file(self, "output", limits->output, g_string_truncate(outcome->output, 0)) &&
      take_file(self, "errors", limits->output, g_string_truncate(outcome->errors, 0)))
    return g_steal_pointer(&outcome);
  g_cancellable_cancel(self->ended);
  return NULL;
}

static void
remember(GwQuickRuns *self, const char *input, const GwOutcome *outcome)
{
  if (!outcome || outcome->ending > GW_ENDING_SIGNAL ||
      g_hash_table_size(self->known) == MOST_KNOWN || g_hash_table_contains(self->known, input))
    return;
  g_hash_table_insert(self->known, g_strdup(input), copy_outcome(outcome));
  self->first = self->first ? self->first : g_hash_table_lookup(self->known, input);
}

GwOutcome *
gw_quick_runs_get(GwQuickRuns *self, const char *input, const GwLimits *limits,
                  gboolean *is_provisional, GCancellable *cancellable, GError **error)
{
  GwOutcome *outcome = NULL;

  g_mutex_lock(&self->lock);
  const GwOutcome *known = g_hash_table_lookup(self->known, input);
  if (known)
    outcome = copy_outcome(known);
  else if (self->first && self->folder && !g_cancellable_is_cancelled(self->ended) &&
           !g_cancellable_is_cancelled(cancellable))
    outcome = ask_repeater(self, input, limits);
  remember(self, input, outcome);
  *is_provisional = self->folder && known != self->first;
  g_mutex_unlock(&self->lock);
  /* Only a process of its own tells whether one that seems slow is so. */
  if (outcome && (outcome->seconds <= limits->seconds || (*is_provisional && outcome->code != 0)))
    return outcome;
  gw_outcome_free(outcome);
  *is_provisional = FALSE;

  g_autoptr(GTimer) timer = g_timer_new();
  outcome = gw_program_run(self->program, input, limits, cancellable, error);
  g_mutex_lock(&self->lock);
  remember(self, input, outcome);
  if (outcome)
    self->delay = CLAMP(g_timer_elapsed(timer, NULL) / MAX(outcome->seconds, 0.01), 1, MOST_DELAY);
  g_mutex_unlock(&self->lock);
  return outcome;
}

#include "judge/diagnose/fix/round-private.h"

#define FIRST_SHARE 300 /* edits in one build */
#define MOST_SHARE 1800
#define MOST_JAVA_SHARE 500 /* a method holds 64 KiB of code */
#define MOST_OWN_BUILDS 14
#define MOST_CHECKS 6
#define LATE_BOOST 300 /* of fuel, for a program that never ended */
#define FEW_FRESH 100
#define MANY_FRESH 1000
#define TRYING_MICROSECONDS 6000000 /* for one edit on a group of those */
#define MOST_COMPANY 4              /* edits on one line that count for it */

static void
lead_clear(gpointer lead)
{
  gw_report_free(((GwLead *)lead)->refusal);
}

GwRound *
gw_round_new(GwFixSearch *search, const GwCode *code, const GwReport *report)
{
  GwRound round = {search, code, report, gw_source_new(code->text, code->language)};
  GwClues clues = gw_fix_search_get_clues(search, report);

  if (!round.source)
    return NULL;
  round.edits = gw_propose_edits(round.source, &clues);
  round.builds = g_ptr_array_new_with_free_func((GDestroyNotify)gw_shared_build_free);
  round.leads = g_array_new(FALSE, FALSE, sizeof(GwLead));
  g_array_set_clear_func(round.leads, lead_clear);
  g_debug("%u edits are proposed", round.edits->len);
  return g_memdup2(&round, sizeof round);
}

void
gw_round_free(GwRound *self)
{
  if (!self)
    return;
  g_clear_pointer(&self->failing, g_array_unref);
  g_clear_pointer(&self->passing, g_array_unref);
  g_array_unref(self->leads);
  g_ptr_array_unref(self->builds);
  g_ptr_array_unref(self->edits);
  gw_source_free(self->source);
  g_free(self);
}

const GwSource *
gw_round_get_source(const GwRound *self)
{
  return self->source;
}

static GwSharedBuild *
build(GwRound *self, const GwCode *code, const GwSource *source, const GPtrArray *edits)
{
  return gw_shared_build_new(code, source, edits, self->search->original,
                             self->search->attempting.cancellable);
}

/* Takes a reference to @test_case, which an edit has failed. The others must pass it too. */
static void
learn_from(GwRound *self, const GwSharedBuild *shared, GArray *edits, const GwTestCase *test_case)
{
  GwRatedInput probe = {test_case, .fuel = GW_ENDLESS_FUEL};

  g_ptr_array_add(self->search->pool, gw_test_case_ref(test_case));
  if (gw_test_case_is_modest(test_case))
    gw_round_keep_passing(self, shared, edits, &probe, 1, 1);
}

/* As many as there is time for, in growing groups. Returns one that it fails, or NULL. */
static const GwTestCase *
try_fresh_inputs(GwRound *self, const GwSharedBuild *shared, int edit)
{
  GwAttemptOptions options = self->search->attempting;

  for (guint first = 0, end = FEW_FRESH; first < MANY_FRESH; first = end, end = MANY_FRESH) {
    const GPtrArray *fresh = gw_fix_search_get_fresh(self->search, end);
    g_autoptr(GArray) attempts = g_array_new(FALSE, FALSE, sizeof(GwAttempt));

    for (guint i = first; i < MIN(fresh->len, end); i++)
      g_array_append_vals(attempts, &(GwAttempt){edit, fresh->pdata[i], GW_ENDLESS_FUEL}, 1);
    options.deadline = g_get_monotonic_time() + TRYING_MICROSECONDS;
    gw_make_attempts(shared, attempts, &options);
    for (guint i = 0; i < attempts->len; i++) {
      const GwAttempt *attempt = &g_array_index(attempts, GwAttempt, i);

      if (attempt->is_made && attempt->score < GW_FULL_SCORE &&
          gw_oracle_confirms(options.oracle, attempt->test_case, options.cancellable))
        return attempt->test_case;
    }
    if (fresh->len < end)
      break;
  }
  return NULL;
}

static GwFix *
prove(GwRound *self, const GwSharedBuild *shared, GArray *others, const GwEdit *edit)
{
  g_autofree char *text = gw_edit_apply(edit, self->source);
  GwLead lead = {edit, G_MAXINT, TRUE};
  GwFix *fix = gw_fix_search_prove(self->search, self->code, text, &lead.refusal);

  g_debug("Line %d, reason %d, cost %d: %s", edit->line, edit->reason, edit->cost,
          fix            ? "proved"
          : lead.refusal ? lead.refusal->detail
                         : "refused");
  if (!lead.refusal)
    return fix;
  learn_from(self, shared, others, gw_report_get_test(lead.refusal, 0)->test_case);
  /* It has mended something only if something was seen to fail without it. */
  if (self->failing->len > 0)
    g_array_append_val(self->leads, lead);
  else
    gw_report_free(lead.refusal);
  return NULL;
}

/* The line is surer than the edit: the more edits of a line pass, the likelier it is. */
static int
rate(const GwSharedBuild *shared, const GArray *edits, guint place)
{
  const GwEdit *edit = shared->edits->pdata[g_array_index(edits, int, place)];
  int company = 0;

  for (guint i = 0; i < edits->len; i++)
    company += ((GwEdit *)shared->edits->pdata[g_array_index(edits, int, i)])->line == edit->line;
  return 2 * MOST_COMPANY * edit->cost - 3 * MIN(company, MOST_COMPANY);
}

static int
take_likeliest(const GwSharedBuild *shared, GArray *edits)
{
  guint best = 0;

  for (guint i = 1; edits->len > 1 && i < edits->len; i++)
    if (rate(shared, edits, i) < rate(shared, edits, best))
      best = i;

  int index = g_array_index(edits, int, best);
  g_array_remove_index(edits, best);
  return index;
}

/* An input that is large takes long, so it is kept for each edit's own turn. */
static gboolean
passes_large_failures(GwRound *self, const GwSharedBuild *shared, int index)
{
  g_autoptr(GArray) edit = g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(int)), &index, 1);

  for (guint i = 0; i < self->failing->len; i++) {
    const GwRatedInput *probe = &g_array_index(self->failing, GwRatedInput, i);

    if (probe->fuel == GW_ENDLESS_FUEL && !gw_round_keep_passing(self, shared, edit, probe, 1, 1))
      return FALSE;
  }
  return TRUE;
}

/* @own is the edit that the whole of @shared is of, or NULL. */
static GwFix *
choose_among(GwRound *self, const GwSharedBuild *shared, GArray *edits, const GwEdit *own,
             gint64 end, const GwEdit **chosen)
{
  GwFix *fix = NULL;

  for (int tries = 0;
       !fix && edits->len > 0 && self->search->checks < MOST_CHECKS + self->search->is_ending &&
       !gw_fix_search_is_over(self->search) && (tries < 3 || g_get_monotonic_time() < end);
       tries++) {
    int index = take_likeliest(shared, edits);
    if (!passes_large_failures(self, shared, index))
      continue;

    *chosen = own ? own : shared->edits->pdata[index];

    const GwTestCase *failed = try_fresh_inputs(self, shared, index);
    if (failed)
      learn_from(self, shared, edits, failed);
    else if (gw_fix_search_has_varied_answers(self->search))
      fix = prove(self, shared, edits, *chosen);
  }
  return fix;
}

static int
compare_places(gconstpointer edit, gconstpointer other)
{
  return g_array_index((*(GwEdit *const *)edit)->patches, GwPatch, 0).start -
         g_array_index((*(GwEdit *const *)other)->patches, GwPatch, 0).start;
}

static GwFix *
try_together(GwRound *self, GPtrArray *edits, gint64 end, const GwEdit **chosen)
{
  /* A span then tells by one comparison that the chosen edit is another's. */
  g_ptr_array_sort(edits, compare_places);

  GwSharedBuild *shared = build(self, self->code, self->source, edits);
  self->search->progress.tried += shared ? edits->len : 0;
  if (!shared)
    return NULL;
  g_ptr_array_add(self->builds, shared);
  if (!self->failing)
    gw_round_measure(self, shared);
  /* What only a sanitizer sees, such as a variable with no value, every edit here would pass. */
  if (self->failing->len == 0)
    return NULL;

  g_autoptr(GArray) passing = gw_shared_build_list_edits(shared);
  gw_round_sift(self, shared, passing);
  return choose_among(self, shared, passing, NULL, end, chosen);
}

GwFix *
gw_round_try_edit(GwRound *self, const GwEdit *edit)
{
  g_autofree char *text = gw_edit_apply(edit, self->source);
  g_autoptr(GwCode) code = gw_code_new_edited(self->code, text);
  g_autoptr(GwSource) source = gw_source_new(text, code->language);
  g_autoptr(GPtrArray) none = g_ptr_array_new();
  g_autoptr(GwSharedBuild) alone = source ? build(self, code, source, none) : NULL;
  g_autoptr(GArray) passing =
      g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(int)), &(int){GW_NO_EDIT}, 1);

  self->search->progress.tried++;
  if (!alone)
    return NULL;
  gw_round_sift(self, alone, passing);
  return choose_among(self, alone, passing, edit, G_MAXINT64, &edit);
}

/* An endless loop hid how much fuel the program needs to set up, so the edits may all have starved.
 */
static GwFix *
try_with_more_fuel(GwRound *self, gint64 end, const GwEdit **chosen)
{
  const GwSharedBuild *shared = self->builds->pdata[0];
  g_autoptr(GArray) passing = gw_shared_build_list_edits(shared);

  for (guint i = 0; i < self->failing->len; i++)
    g_array_index(self->failing, GwRatedInput, i).fuel =
        MIN(g_array_index(self->failing, GwRatedInput, i).fuel * LATE_BOOST, GW_ENDLESS_FUEL);
  for (guint i = passing->len; i-- > 0;)
    if (((GwEdit *)shared->edits->pdata[g_array_index(passing, int, i)])->cost > 13)
      g_array_remove_index(passing, i);
  gw_round_sift(self, shared, passing);
  for (guint i = 0; i < self->failing->len; i++)
    g_array_index(self->failing, GwRatedInput, i).fuel /= LATE_BOOST;
  return choose_among(self, shared, passing, NULL, end, chosen);
}

static gboolean
needs_own_build(const GwRound *self, const GwEdit *edit)
{
  return edit->changes->len == 0 && self->code->language != GW_LANGUAGE_PYTHON;
}

/* Each build takes half as many edits more than the last. */
static guint
choose_share(const GwRound *self)
{
  guint share = FIRST_SHARE;

  for (guint i = 0; i < self->builds->len && share < MOST_SHARE; i++)
    share = share * 3 / 2;
  return MIN(share, self->code->language == GW_LANGUAGE_JAVA ? MOST_JAVA_SHARE : MOST_SHARE);
}

static gboolean
has_next(const GwRound *self, int most_cost)
{
  return self->next < self->edits->len &&
         ((GwEdit *)self->edits->pdata[self->next])->cost <= most_cost;
}

GwFix *
gw_round_find_fix(GwRound *self, int most_cost, gint64 end, const GwEdit **chosen)
{
  GwFix *fix = NULL;

  while (!fix && has_next(self, most_cost) && g_get_monotonic_time() < end &&
         !gw_fix_search_is_over(self->search)) {
    g_autoptr(GPtrArray) together = g_ptr_array_new(), apart = g_ptr_array_new();

    for (guint share = choose_share(self); together->len < share && has_next(self, most_cost);
         self->next++)
      g_ptr_array_add(needs_own_build(self, self->edits->pdata[self->next]) ? apart : together,
                      self->edits->pdata[self->next]);
    if (!self->failing || self->failing->len > 0)
      fix = try_together(self, together, end, chosen);
    for (guint i = 0; !fix && self->failing && i < apart->len &&
                      self->own_builds++ < MOST_OWN_BUILDS && !gw_fix_search_is_over(self->search);
         i++)
      fix = gw_round_try_edit(self, *chosen = apart->pdata[i]);
    if (!fix && self->never_ends && self->builds->len == 1)
      fix = try_with_more_fuel(self, end, chosen);
  }
  return fix;
}

#include "search/listing.h"

#include "search/plain/engine.h"

#include <string.h>

enum {
  ROW,
  COL,
  K,
  R,
  C,
  HEAD,
  TAIL,
  DEPTH,
  LIMIT,
  BEST,
  PATHS,
  COUNT,
  N_VARIABLES
};
G_STATIC_ASSERT(N_VARIABLES <= GW_MAX_VARIABLES);

static const char *const variable_names[N_VARIABLES] = {
    "row", "col", "k", "r", "c", "head", "tail", "depth", "limit", "best", "paths", "count"};

static guint
find_variables(const char *text)
{
  g_auto(GStrv) words = g_strsplit_set(text, " \n()[]{},;+-=<>!", -1);
  guint variables = 0;

  for (int i = 0; i < N_VARIABLES; i++)
    variables |= g_strv_contains((const char *const *)words, variable_names[i]) << i;
  return variables;
}

static void
parse(GwListing *listing, const char *tagged, gboolean whole_grid)
{
  g_auto(GStrv) lines = g_strsplit(tagged, "\n", -1);
  GString *text = g_string_new(NULL);

  for (char **line = lines; *line && line[1]; line++) {
    char *sign = strstr(*line, " @");
    const char *tag = sign ? sign + 2 : "";
    if (whole_grid && (g_str_equal(tag, "goal") || g_str_equal(tag, "found")))
      continue;
    g_string_append(text, listing->tags->len > 0 ? "\n" : "");
    g_string_append_len(text, *line, sign ? sign - *line : -1);
    g_ptr_array_add(listing->tags, g_strdup(tag));
  }
  listing->text = g_string_free(text, FALSE);
  listing->variables = find_variables(listing->text);
}

void
gw_listing_init(GwListing *listing, const GwResult *result, GwListingLanguage language)
{
  const char *tagged = result->algorithm->listings[language];

  *listing = (GwListing){
      .language = !tagged                    ? result->language
                  : language == GW_LISTING_C ? "c"
                                             : "python3",
      .is_source = !tagged,
      .tags = g_ptr_array_new_with_free_func(g_free),
  };
  if (tagged)
    parse(listing, tagged, result->whole_grid);
  else
    listing->text = g_strdup(result->source ? result->source : "");
}

void
gw_listing_clear(GwListing *listing)
{
  g_clear_pointer(&listing->text, g_free);
  g_clear_pointer(&listing->tags, g_ptr_array_unref);
}

gboolean
gw_listing_has_tag(const GwListing *listing, int line, const char *tag)
{
  const char *own = (guint)line < listing->tags->len ? listing->tags->pdata[line] : "";
  return tag ? g_str_equal(own, tag) : *own != '\0';
}

int
gw_listing_find_next(const GwListing *listing, int line, const char *tag)
{
  int count = listing->tags->len;

  for (int ahead = 1; ahead <= count; ahead++)
    if (gw_listing_has_tag(listing, (line + ahead) % count, tag))
      return (line + ahead) % count;
  return -1;
}

/* NAN stands for a variable that is not in scope. */
static void
read_places(const GwRecorder *run, const char *tag, const GwMomentInfo *info, double *values)
{
  const GwTables *tables = &run->tables;
  GwState at = run->from != GW_NO_STATE ? run->from : run->subject;

  values[ROW] = values[COL] = values[K] = values[R] = values[C] = NAN;
  if (at == GW_NO_STATE)
    return;
  GwPlace place = gw_space_get_place(run->space, at);
  if (run->from == GW_NO_STATE) {
    values[R] = place.row;
    values[C] = place.column;
    return;
  }
  values[ROW] = place.row;
  values[COL] = place.column;
  if (info->is_trying) {
    values[K] = tables->n_tried - 1;
    values[R] = place.row + run->tried.row;
    values[C] = place.column + run->tried.column;
  } else if (g_str_equal(tag, "moves")) {
    values[K] = tables->n_tried;
  }
}

void
gw_listing_read_variables(const GwListing *listing, const GwRecorder *run, const char *tag,
                          GwMomentInfo *info)
{
  const GwTables *tables = &run->tables;
  double values[N_VARIABLES] = {
      [HEAD] = tables->queue.head,
      [TAIL] = tables->queue.tail,
      [DEPTH] = tables->stack.length > 0 ? (double)tables->stack.length - 1 : NAN,
      [LIMIT] = gw_view_scale(run->algorithm, tables->limit),
      [BEST] = gw_get_best_moves(run),
      [PATHS] = tables->paths,
      [COUNT] = tables->n_regions,
  };

  read_places(run, tag, info, values);
  info->n_variables = 0;
  for (int i = 0; i < N_VARIABLES; i++)
    if (listing->variables & 1 << i)
      info->variables[info->n_variables++] =
          (GwVariable){variable_names[i], values[i], i == ROW || i == COL || i == R || i == C};
}

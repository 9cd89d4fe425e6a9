#include "formats/text/legend.h"

#include "formats/text/ruled.h"

#include <glib/gi18n.h>

#define MAX_LISTED 12

GwRole
gw_legend_get_usual_role(gunichar character)
{
  static const char *const usual[] = {
      [GW_ROLE_WALL] = "1#*X%@█+-|",
      [GW_ROLE_FLOOR] = "0.O ",
      [GW_ROLE_START] = "SAP",
      [GW_ROLE_GOAL] = "EGFBT",
  };

  if (character < 0x80)
    character = (guchar)g_ascii_toupper(character);
  for (GwRole role = GW_ROLE_WALL; role <= GW_ROLE_GOAL; role++)
    if (g_utf8_strchr(usual[role], -1, character))
      return role;
  return GW_ROLE_UNKNOWN;
}

static gboolean
choose(GwSymbols *symbols, const char *text, GwRole role)
{
  GwSymbolUse *use = gw_symbols_find(symbols, text);

  if (use) {
    use->role = role;
    use->chosen = TRUE;
    use->cost = 0;
  }
  return use != NULL;
}

static void
suggest(GwSymbols *symbols, const char *text, GwRole role)
{
  GwSymbolUse *use = gw_symbols_find(symbols, text);

  if (use && !use->chosen)
    use->role = role;
}

static void
apply_choices(GwSymbols *symbols, const GwReadOptions *options)
{
  gboolean zero_is_wall = FALSE;

  for (guint i = 0; i < options->roles->len; i++) {
    const GwRoleChoice *choice = &g_array_index(options->roles, GwRoleChoice, i);
    gboolean is_token = choose(symbols, choice->symbols, choice->role);
    for (const char *at = choice->symbols; !is_token && *at; at = g_utf8_next_char(at)) {
      g_autofree char *character = g_utf8_substring(at, 0, 1);
      choose(symbols, character, choice->role);
    }
    if (is_token ? g_str_equal(choice->symbols, "0") : strchr(choice->symbols, '0') != NULL)
      zero_is_wall = choice->role == GW_ROLE_WALL;
  }
  if (zero_is_wall && !options->costs)
    suggest(symbols, "1", GW_ROLE_FLOOR);
}

/* Percent signs alone do not make one: a maze with S and G may have them for walls. */
static gboolean
is_pacman_layout(const GwSymbols *symbols)
{
  const GwSymbolUse *wall = gw_symbols_find(symbols, "%");

  return wall && wall->role == GW_ROLE_WALL && gw_symbols_find(symbols, " ") &&
         (gw_symbols_find(symbols, "P") || gw_symbols_find(symbols, "."));
}

static void
apply_pacman_roles(GwSymbols *symbols)
{
  for (guint i = 0; i < symbols->uses->len; i++) {
    GwSymbolUse *use = gw_symbols_get(symbols, i);
    if (use->role == GW_ROLE_GOAL && !use->chosen)
      use->role = g_ascii_toupper(*use->text) == 'G' ? GW_ROLE_FLOOR : GW_ROLE_UNKNOWN;
  }
  suggest(symbols, ".", GW_ROLE_GOAL);
}

static void
apply_numbered_markers(GwSymbols *symbols)
{
  const GwSymbolUse *start = gw_symbols_find(symbols, "2"), *goal = gw_symbols_find(symbols, "3");

  if (!start || !goal || start->count != 1 || goal->count != 1)
    return;
  for (guint i = 0; i < symbols->uses->len; i++) {
    const GwSymbolUse *use = gw_symbols_get(symbols, i);
    if (!use->chosen && (use->number < 0 || use->number > 3))
      return;
  }
  suggest(symbols, "2", GW_ROLE_START);
  suggest(symbols, "3", GW_ROLE_GOAL);
}

void
gw_legend_apply(GwSymbols *symbols, const GwReadOptions *options)
{
  for (guint i = 0; i < symbols->uses->len; i++) {
    GwSymbolUse *use = gw_symbols_get(symbols, i);
    if (options->costs && use->number >= 0 && use->number <= GW_MAX_COST) {
      use->role = use->number == 0 ? GW_ROLE_WALL : GW_ROLE_FLOOR;
      use->cost = use->number;
    } else if (g_utf8_strlen(use->text, -1) == 1) {
      use->role = gw_legend_get_usual_role(g_utf8_get_char(use->text));
    }
  }
  apply_choices(symbols, options);
  symbols->pacman = is_pacman_layout(symbols);
  if (symbols->pacman)
    apply_pacman_roles(symbols);
  if (!options->costs)
    apply_numbered_markers(symbols);
  gw_ruled_apply(symbols, &options->rules);
}

/* A single 2 or 3 may lack its role only because of some other symbol, so it is blamed last. */
static const GwSymbolUse *
find_unknown(const GwSymbols *symbols)
{
  const GwSymbolUse *marker = NULL;

  for (guint i = 0; i < symbols->uses->len; i++) {
    const GwSymbolUse *use = gw_symbols_get(symbols, i);
    if (use->role != GW_ROLE_UNKNOWN)
      continue;
    if (use->count > 1 || (use->number != 2 && use->number != 3))
      return use;
    marker = marker ? marker : use;
  }
  return marker;
}

gboolean
gw_legend_check(const GwSymbols *symbols, GwReader *reader)
{
  const GwSymbolUse *use = find_unknown(symbols);
  if (!use)
    return TRUE;

  g_autofree char *text = gw_slice_excerpt(use->first);
  if (reader->options->costs && g_ascii_isdigit(text[*text == '-']))
    return gw_reader_doubt(
        reader, use->first.start,
        _("“%s” is not a cost: use whole numbers from 1 to %d, or name it as a wall (--wall)"),
        text, GW_MAX_COST);
  return gw_reader_doubt(reader, use->first.start,
                         _("The symbol “%s” has no role; name it as a wall (--wall) or as floor "
                           "(--floor), or read numbers as costs (--costs)"),
                         text);
}

/* NULL if there are none, or only @obvious. */
static char *
list_symbols(const GwSymbols *symbols, GwRole role, const char *obvious)
{
  GString *list = g_string_new(NULL);
  gboolean telling = FALSE;

  for (guint i = 0, listed = 0; i < symbols->uses->len && listed < MAX_LISTED; i++) {
    const GwSymbolUse *use = gw_symbols_get(symbols, i);
    if (use->role != role || use->cost > 0 || use->is_ruled)
      continue;
    g_autofree char *text = gw_slice_excerpt(use->first);
    g_string_append_printf(list, "%s“%s”", listed++ ? " " : "", text);
    telling = telling || !g_str_equal(text, obvious);
  }
  return g_string_free(list, !telling);
}

void
gw_legend_note(const GwSymbols *symbols, GwReader *reader)
{
  g_autofree char *walls = list_symbols(symbols, GW_ROLE_WALL, "");
  g_autofree char *floor = list_symbols(symbols, GW_ROLE_FLOOR, ".");
  g_autofree char *starts = list_symbols(symbols, GW_ROLE_START, "S");
  g_autofree char *goals = list_symbols(symbols, GW_ROLE_GOAL, "G");

  if (symbols->pacman)
    gw_reader_note(reader, _("This was read as a Pacman layout."));
  if (walls)
    gw_reader_note(reader, _("Read as walls: %s."), walls);
  if (floor)
    gw_reader_note(reader, _("Read as floor: %s."), floor);
  if (starts)
    gw_reader_note(reader, _("Read as starts: %s."), starts);
  if (goals)
    gw_reader_note(reader, _("Read as goals: %s."), goals);
}

#include "ui/panels/frontier.h"

#include "render/words.h"

static const GwMoment *
find_moment(GwView *view, int pane)
{
  const GwAnswer *answer = gw_solver_get_answer(gw_view_get_solver(view), pane);
  return answer->explained ? answer->moment : NULL;
}

static GwFrontierKind
kind_of(const GwMoment *moment)
{
  return gw_result_get_algorithm(gw_moment_get_result(moment))->frontier;
}

static const char *
choose_tag(GwFrontierKind kind, const GwMomentInfo *info, gsize index)
{
  gboolean last = index + 1 == info->n_entries;

  if (kind == GW_FRONTIER_STACK)
    return last ? C_("of a stack", "top") : NULL;
  if (kind == GW_FRONTIER_PRIORITY)
    return index == 0 ? C_("of a priority queue", "next") : NULL;
  return index == info->head          ? C_("of a queue", "head")
         : last && index > info->head ? C_("of a queue", "tail")
                                      : NULL;
}

static gboolean
read_entry(GwView *view, int pane, gsize index, GwTableRow *row)
{
  const GwMoment *moment = find_moment(view, pane);
  if (!moment || index >= gw_moment_get_info(moment)->n_entries)
    return FALSE;

  const GwMomentInfo *info = gw_moment_get_info(moment);
  GwFrontierKind kind = kind_of(moment);
  GwEntry entry = gw_moment_get_entry(moment, index);
  int first = gw_view_get_first_index(view);
  double parent = entry.parent_index < 0 ? -1 : entry.parent_index + first;
  *row = (GwTableRow){
      {index + first, entry.cell.row + first, entry.cell.column + first, entry.value,
       kind == GW_FRONTIER_PRIORITY ? entry.priority : parent},
      choose_tag(kind, info, index),
      kind == GW_FRONTIER_QUEUE && index < info->head,
      entry.cell,
      entry.cell,
      entry.cell,
  };
  return TRUE;
}

char *
gw_frontier_show(GwTable *table, GwView *view, int pane)
{
  const GwMoment *moment = find_moment(view, pane);
  GwFrontierKind kind =
      moment ? kind_of(moment) : gw_solver_get_algorithm(gw_view_get_solver(view), pane)->frontier;
  const GwMomentInfo *info = moment ? gw_moment_get_info(moment) : &(GwMomentInfo){0};
  const char *row = C_("narrow heading", "row"), *column = C_("narrow heading", "col");
  const char *const headings[][GW_TABLE_MOST_COLUMNS + 1] = {
      [GW_FRONTIER_QUEUE] = {"#", row, column, C_("narrow heading", "dist"),
                             C_("narrow heading", "from")},
      [GW_FRONTIER_STACK] = {"#", row, column, C_("narrow heading", "depth")},
      [GW_FRONTIER_PRIORITY] = {"#", row, column, C_("narrow heading", "cost"),
                                C_("narrow heading", "key")},
  };
  const char *names[] = {[GW_FRONTIER_QUEUE] = _("Queue"),
                         [GW_FRONTIER_STACK] = _("Stack"),
                         [GW_FRONTIER_PRIORITY] = _("Priority queue")};
  gsize last = MAX(info->n_entries, 1) - 1;
  g_autofree char *size = gw_format_number(info->frontier_size);

  gw_table_show(table, headings[kind], info->n_entries, read_entry, pane);
  /* The entry just taken stays in view above the head. */
  if (kind == GW_FRONTIER_QUEUE)
    gw_table_reveal(table, MAX(info->head, 1) - 1, last);
  else
    gw_table_reveal(table, kind == GW_FRONTIER_STACK ? last : 0, last);
  return g_strdup_printf("%s · %s", names[kind], size);
}

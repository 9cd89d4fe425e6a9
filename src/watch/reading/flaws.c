#include "watch/reading/flaws.h"

#include <math.h>

typedef struct {
  int marked_at; /* the latest step that marked it; 0 if none has */
  int rank;      /* its place in the order of first marks, from 1 */
  gboolean is_marked, is_ever_marked;
  guint looked_at; /* how many records had been told, at the latest look */
  int times_taken, times_marked_when_taken;
  gboolean was_marked_waiting;
  GwFlaw first_write, write; /* ready to be flaws */
} Cell;

typedef struct {
  const GwSample *sample;
  const GwTable *table;
  GwHabits habits;
  GwFlaws found;

  const int *distances;      /* from where this program begins; or NULL */
  const int *goal_distances; /* from where it is going; or NULL */
  Cell *cells;
  GArray *order;        /* of GwPlace: the cells as they were first marked */
  guint n_finished;     /* of those, how many are known to have no neighbour left */
  guint n_sealed;       /* how many are in regions that it has left behind */
  GArray *calls;        /* of GwPlace */
  GwPlace taken;        /* last from the frontier */
  gboolean is_in_order; /* as far as can be seen, it is breadth-first */
  int first_push_line;
  gboolean has_taken, is_near_goal;
  GwFlaw now;    /* the record being read */
  GwFlaw detour; /* the shortest way to the goal that the recursion has taken */
} Inspector;

static Cell *
get_cell(const Inspector *inspector, GwPlace place)
{
  int index = gw_sample_locate(inspector->sample, place);

  return index < 0 ? NULL : &inspector->cells[index];
}

static int
get_distance(const Inspector *inspector, const int *distances, GwPlace place)
{
  int index = gw_sample_locate(inspector->sample, place);

  return distances && index >= 0 ? distances[index] : -1;
}

static gboolean
is_start(const Inspector *inspector, GwPlace place)
{
  return get_distance(inspector, inspector->distances, place) == 0;
}

static gboolean
is_goal(const Inspector *inspector, GwPlace place)
{
  return get_distance(inspector, inspector->goal_distances, place) == 0;
}

/* Under rules, walls and moves say only part of where a right search goes. */
static gboolean
can_judge(const GwSample *sample, GwFlawKind kind)
{
  switch (kind) {
  case GW_FLAW_STRAY:
  case GW_FLAW_CRASH:
    return TRUE;
  case GW_FLAW_OUTSIDE:
  case GW_FLAW_UNREACHED:
    return sample->question < GW_QUESTION_OTHER;
  case GW_FLAW_BEYOND:
    return !sample->is_exact;
  case GW_FLAW_WALL:
    return gw_sample_heeds_walls(sample);
  case GW_FLAW_DISTANCE:
    return sample->is_exact;
  default:
    return sample->is_plain;
  }
}

static void
note(Inspector *inspector, GwFlawKind kind, GwFlaw flaw)
{
  GwFlaw *first = &inspector->found.flaws[kind];

  if (can_judge(inspector->sample, kind) && (!first->is_seen || flaw.record < first->record)) {
    *first = flaw;
    first->is_seen = TRUE;
  }
}

static void
note_at(Inspector *inspector, GwFlawKind kind, GwPlace place, GwPlace from)
{
  GwFlaw flaw = inspector->now;

  flaw.place = place;
  flaw.from = from;
  if (get_cell(inspector, place) && get_cell(inspector, from))
    flaw.was_looked_at =
        get_cell(inspector, place)->looked_at > get_cell(inspector, from)->write.record;
  note(inspector, kind, flaw);
}

/* Whether move @k can be made from @from, and where it leads. */
static gboolean
make_move(const Inspector *inspector, GwPlace from, int k, GwPlace *to)
{
  const GwScene *scene = inspector->sample->scene;
  const GwMove *move = &scene->moves.moves[k];

  *to = (GwPlace){from.row + move->row, from.column + move->column};
  return gw_sample_is_open(inspector->sample, from) &&
         gw_move_is_legal(move, scene->grid, gw_cell(from.row, from.column));
}

/* The index of the move that leads from @from to @to, or -1. */
static int
find_move(const Inspector *inspector, GwPlace from, GwPlace to)
{
  int k = gw_move_set_find(&inspector->sample->scene->moves, to.row - from.row,
                           to.column - from.column);

  return k >= 0 && make_move(inspector, from, k, &to) ? k : -1;
}

static gboolean
is_unused(const Inspector *inspector, int k)
{
  return inspector->habits.moves && !(inspector->habits.moves & 1u << k);
}

/* Every neighbour of @from should be marked by now, or have been since @step. With @is_over, no
 * other way of searching could still get there. */
static void
check_neighbours(Inspector *inspector, GwPlace from, int step, gboolean is_over)
{
  GwPlace to;

  for (int k = 0; k < inspector->sample->scene->moves.count; k++) {
    if (!make_move(inspector, from, k, &to) || is_start(inspector, to) ||
        is_goal(inspector, from) || get_cell(inspector, to)->is_marked ||
        get_cell(inspector, to)->marked_at > step)
      continue;
    if (is_unused(inspector, k))
      note_at(inspector, GW_FLAW_UNUSED_MOVE, to, from);
    if (!is_goal(inspector, to) || inspector->habits.marks_goal)
      note_at(inspector,
              is_over || !get_cell(inspector, to)->is_ever_marked ? GW_FLAW_DROPPED
                                                                  : GW_FLAW_SKIPPED,
              to, from);
  }
}

/* In a breadth-first search, a cell is finished before any that was marked after it. */
static void
finish_cells(Inspector *inspector, guint count)
{
  for (; inspector->n_finished < count; inspector->n_finished++)
    check_neighbours(inspector, g_array_index(inspector->order, GwPlace, inspector->n_finished), 0,
                     FALSE);
}

static void
give_rank(Inspector *inspector, GwPlace place)
{
  Cell *cell = get_cell(inspector, place);
  int to_go = get_distance(inspector, inspector->goal_distances, place);

  if (!cell->rank) {
    cell->rank = g_array_append_val(inspector->order, place)->len;
    cell->first_write = inspector->now;
  }
  inspector->is_near_goal |= to_go == 0 || to_go == 1;
}

/* The cell of the call that is running, or else the neighbour that was marked first. */
static gboolean
find_parent(const Inspector *inspector, GwPlace place, GwPlace *parent)
{
  const GwMoveSet *moves = &inspector->sample->scene->moves;
  const GArray *calls = inspector->calls;
  int best_rank = G_MAXINT;

  if (calls->len > 0) {
    *parent = g_array_index(calls, GwPlace, calls->len - 1);
    if (find_move(inspector, *parent, place) >= 0)
      return TRUE;
    if (calls->len > 1)
      return FALSE;
  }
  for (int k = 0; k < moves->count; k++) {
    GwPlace from = {place.row - moves->moves[k].row, place.column - moves->moves[k].column};

    if (find_move(inspector, from, place) >= 0 && get_cell(inspector, from)->rank > 0 &&
        get_cell(inspector, from)->rank < best_rank) {
      best_rank = get_cell(inspector, from)->rank;
      *parent = from;
    }
  }
  return best_rank < G_MAXINT;
}

static void
inspect_arrival(Inspector *inspector, GwPlace place)
{
  const GwSample *sample = inspector->sample;
  GwPlace parent = place;

  if (is_start(inspector, place))
    return;
  if (!find_parent(inspector, place, &parent)) {
    if (inspector->distances || (inspector->calls->len > 1 && get_cell(inspector, parent)))
      note_at(inspector, GW_FLAW_JUMP, place, parent);
    return;
  }

  if (!inspector->has_taken || inspector->table->is_recursive)
    inspector->found.habits.moves |= 1u << find_move(inspector, parent, place);
  /* A stack, or a fill from the border, does not finish cells in the order of their marks. */
  if (inspector->is_in_order && sample->question != GW_QUESTION_ENCLOSED)
    finish_cells(inspector, get_cell(inspector, parent)->rank - 1);
}

/* A fill may use one ring of padding. */
static gboolean
is_outside(const GwSample *sample, GwPlace place)
{
  const GwGrid *grid = sample->scene->grid;
  int ring = sample->question == GW_QUESTION_ENCLOSED;

  return place.row < -ring || place.column < -ring || place.row >= grid->rows + ring ||
         place.column >= grid->columns + ring;
}

static gboolean
is_wall(const GwSample *sample, GwPlace place)
{
  return gw_sample_locate(sample, place) >= 0 && !gw_sample_is_open(sample, place) &&
         !gw_sample_is_source(sample, place);
}

/* Some right programs mark a cell first, and only then see that it is a wall. They go no further:
 * neither a call nor a turn in the queue leads on from it. With neither to go by, any may. */
static void
inspect_place(Inspector *inspector, GwPlace place)
{
  const GwSample *sample = inspector->sample;
  const GArray *calls = inspector->calls;
  GwPlace from = calls->len > 0         ? g_array_index(calls, GwPlace, calls->len - 1)
                 : inspector->has_taken ? inspector->taken
                                        : place;
  gboolean is_move = gw_move_set_find(&sample->scene->moves, place.row - from.row,
                                      place.column - from.column) >= 0;

  if (is_outside(sample, place))
    note_at(inspector, GW_FLAW_OUTSIDE, place, place);
  else if (is_wall(sample, place))
    note_at(inspector, GW_FLAW_WALL, place, place);
  if (is_move || (!inspector->has_taken && !inspector->table->is_recursive))
    inspector->found.habits.trespasses |= is_outside(sample, from) || is_wall(sample, from);
}

static void
inspect_mark(Inspector *inspector, GwPlace place)
{
  Cell *cell = get_cell(inspector, place);
  gboolean improves =
      cell && inspector->table->holds_distances && inspector->now.value < cell->write.value;

  inspect_place(inspector, place);
  if (!cell)
    return;
  if (inspector->distances && get_distance(inspector, inspector->distances, place) < 0)
    note_at(inspector, GW_FLAW_BEYOND, place, place);
  if (!cell->is_marked)
    inspect_arrival(inspector, place);
  else if (!improves && (!is_start(inspector, place) || inspector->now.value != cell->write.value))
    note_at(inspector, GW_FLAW_TWICE, place, place);
  if (gw_place_equal(place, inspector->taken) && !cell->was_marked_waiting &&
      cell->times_marked_when_taken < cell->times_taken && ++cell->times_marked_when_taken > 1 &&
      !improves)
    note_at(inspector, GW_FLAW_MARKS_LATE, place, place);

  give_rank(inspector, place);
  cell->is_marked = TRUE;
  cell->marked_at = inspector->now.step;
  cell->write = inspector->now;
  inspector->found.habits.marks_goal |= is_goal(inspector, place) && !is_start(inspector, place);
}

/* As a new region begins at @seed, those before it must be whole. */
static void
finish_regions(Inspector *inspector, GwPlace seed)
{
  for (; inspector->n_sealed < inspector->order->len; inspector->n_sealed++) {
    GwPlace place = g_array_index(inspector->order, GwPlace, inspector->n_sealed);
    int k = find_move(inspector, place, seed);

    if (gw_place_equal(place, seed))
      return;
    if (k >= 0)
      note_at(inspector, is_unused(inspector, k) ? GW_FLAW_UNUSED_MOVE : GW_FLAW_DROPPED, seed,
              place);
    check_neighbours(inspector, place, 0, TRUE);
  }
}

static void
inspect_push(Inspector *inspector, const GwRecord *push)
{
  GwPlace from = inspector->taken, to = push->place;
  int k = gw_move_set_find(&inspector->sample->scene->moves, to.row - from.row,
                           to.column - from.column);

  inspector->first_push_line = inspector->first_push_line ? inspector->first_push_line : push->line;
  inspector->found.habits.pushes_apart |= push->line != inspector->first_push_line;
  if (push->line == inspector->first_push_line && inspector->habits.pushes_apart) {
    if (inspector->sample->question == GW_QUESTION_REGIONS)
      finish_regions(inspector, to);
  } else if (inspector->has_taken && k >= 0) {
    inspector->found.habits.moves |= 1u << k;
  } else if (inspector->has_taken && inspector->habits.pushes_apart &&
             inspector->sample->question != GW_QUESTION_ENCLOSED && !is_start(inspector, to)) {
    GwFlaw flaw = inspector->now;

    flaw.place = to;
    flaw.from = from;
    flaw.line = push->line;
    note(inspector, GW_FLAW_LEAP, flaw);
  }
}

static void
inspect_call(Inspector *inspector, GwPlace place)
{
  int to_go = get_distance(inspector, inspector->goal_distances, place);

  g_array_append_val(inspector->calls, place);
  if (inspector->sample->question != GW_QUESTION_MOVES || to_go < 0 || to_go > 1)
    return;

  GwPlace first = g_array_index(inspector->calls, GwPlace, 0);
  int moves =
      get_distance(inspector, inspector->distances, first) + inspector->calls->len - 1 + to_go;
  if (!inspector->detour.is_seen || moves < inspector->detour.value) {
    inspector->detour = inspector->now;
    inspector->detour.is_seen = TRUE;
    inspector->detour.value = moves;
  }
}

/* A search for one path may rightly drop everything once it is at the goal, or next to it. */
static gboolean
may_stop(const Inspector *inspector)
{
  return inspector->sample->question == GW_QUESTION_MOVES && inspector->order->len > 0 &&
         (inspector->found.habits.marks_goal ||
          is_goal(inspector, g_array_index(inspector->order, GwPlace, 0)) ||
          (inspector->is_near_goal && !inspector->habits.marks_goal));
}

static void
inspect_return(Inspector *inspector, GwPlace place, gboolean was_unmarked)
{
  gboolean counts = inspector->sample->question == GW_QUESTION_PATHS;
  const Cell *cell = get_cell(inspector, place);

  g_array_set_size(inspector->calls, inspector->calls->len - 1);
  if (!cell)
    return;
  if (!may_stop(inspector))
    check_neighbours(inspector, place, cell->marked_at,
                     inspector->sample->question != GW_QUESTION_MOVES);
  if (counts && !was_unmarked && !is_start(inspector, place))
    note_at(inspector, inspector->habits.unmarks ? GW_FLAW_LEFT_MARKED : GW_FLAW_NEVER_UNMARKS,
            place, place);
}

static gboolean
has_kind(const GArray *records, guint index, GwRecordKind kind)
{
  return index < records->len && g_array_index(records, GwRecord, index).kind == kind;
}

static void
inspect_record(Inspector *inspector, const GArray *records, guint index)
{
  const GwRecord *record = &g_array_index(records, GwRecord, index);
  Cell *cell = get_cell(inspector, record->place);

  switch (record->kind) {
  case GW_RECORD_STEP:
    if (!has_kind(records, index + 1, GW_RECORD_UNMARK))
      inspect_mark(inspector, record->place);
    break;
  case GW_RECORD_UNMARK:
    inspector->found.habits.unmarks = TRUE;
    if (cell)
      cell->is_marked = FALSE;
    break;
  case GW_RECORD_LOOK:
    if (cell)
      cell->looked_at = index + 1;
    break;
  case GW_RECORD_PUSH:
    inspect_push(inspector, record);
    break;
  case GW_RECORD_POP:
    inspector->taken = record->place;
    inspector->has_taken = TRUE;
    if (cell && cell->times_taken++ == 0)
      cell->was_marked_waiting = cell->is_marked;
    break;
  case GW_RECORD_CALL:
    inspect_call(inspector, record->place);
    break;
  case GW_RECORD_RETURN:
    inspect_return(inspector, record->place, has_kind(records, index - 1, GW_RECORD_UNMARK));
    break;
  default:
    break;
  }
}

/* A program may count its start as 0 or as 1, or count on from the 2 that stands for a source. */
static int
find_first_distance(const Inspector *inspector)
{
  int least = G_MAXINT;

  for (guint i = 0; i < inspector->order->len; i++) {
    GwPlace place = g_array_index(inspector->order, GwPlace, i);
    const Cell *cell = get_cell(inspector, place);

    if (cell->marked_at && get_distance(inspector, inspector->distances, place) == 1)
      least = MIN(least, cell->write.value);
  }
  return least > 0 && least <= 2 + (inspector->sample->question == GW_QUESTION_DISTANCES)
             ? least - 1
             : 0;
}

/* Only the last value counts, since a right search may improve on earlier ones. */
static void
inspect_distances(Inspector *inspector)
{
  int first = find_first_distance(inspector);

  for (guint i = 0; i < inspector->order->len; i++) {
    GwPlace place = g_array_index(inspector->order, GwPlace, i);
    GwFlaw write = get_cell(inspector, place)->write;

    write.moves = get_distance(inspector, inspector->distances, place);
    write.expected = first + write.moves;
    if (write.moves != 0 && get_cell(inspector, place)->is_marked &&
        gw_sample_is_open(inspector->sample, place) &&
        (write.moves < 0 || write.value != write.expected))
      note(inspector, GW_FLAW_DISTANCE, write);
  }
}

/* Every region must be marked; a fill begins anywhere on the border. */
static void
inspect_coverage(Inspector *inspector)
{
  const GwSample *sample = inspector->sample;
  const GwGrid *grid = sample->scene->grid;

  for (int row = 0; row < grid->rows; row++)
    for (int column = 0; column < grid->columns; column++) {
      GwPlace place = {row, column};
      gboolean on_border =
          row == 0 || column == 0 || row == grid->rows - 1 || column == grid->columns - 1;

      if (gw_sample_is_open(sample, place) && !get_cell(inspector, place)->rank &&
          (on_border || sample->question == GW_QUESTION_REGIONS))
        note_at(inspector, GW_FLAW_MISSED, place, place);
    }
}

/* The nearest cell that a right search marks, and this one never does. A goal may be seen and left,
 * and a program may pass through a portal without marking it. */
static gboolean
find_unreached(const Inspector *inspector, GwFlaw *flaw)
{
  const GwScene *scene = inspector->sample->scene;

  flaw->moves = G_MAXINT;
  for (int row = 0; row < scene->grid->rows; row++)
    for (int column = 0; column < scene->grid->columns; column++) {
      GwPlace place = {row, column};
      int moves = get_distance(inspector, inspector->distances, place);

      if (moves <= 0 || moves >= flaw->moves || get_cell(inspector, place)->is_ever_marked ||
          gw_markers_find(scene->goals, gw_cell(row, column)) >= 0 ||
          gw_thing_get_kind(gw_grid_get_thing(scene->grid, row, column)) == GW_THING_PORTAL)
        continue;
      flaw->place = place;
      flaw->moves = moves;
    }
  return flaw->moves < G_MAXINT;
}

/* Under rules, where neighbours say too little. It shows as the search passes that cell by, or at
 * the end if it was nearer than the goal. */
static void
inspect_reach(Inspector *inspector)
{
  const GArray *goals = inspector->sample->scene->goals;
  GwFlaw flaw = inspector->now;
  guint to_goal = G_MAXUINT;

  if (!find_unreached(inspector, &flaw))
    return;
  for (guint i = 0; i < goals->len; i++) {
    GwPlace goal = {gw_markers_get(goals, i).row, gw_markers_get(goals, i).column};
    to_goal = MIN(to_goal, (guint)get_distance(inspector, inspector->distances, goal));
  }
  if (goals->len > 0 && (guint)flaw.moves < to_goal)
    note(inspector, GW_FLAW_UNREACHED, flaw);
  for (guint i = 0; i < inspector->order->len; i++) {
    GwPlace place = g_array_index(inspector->order, GwPlace, i);
    GwFlaw passing = get_cell(inspector, place)->first_write;

    passing.place = flaw.place;
    passing.moves = flaw.moves;
    if (get_distance(inspector, inspector->distances, place) > flaw.moves)
      note(inspector, GW_FLAW_UNREACHED, passing);
  }
}

static void
inspect_ending(Inspector *inspector)
{
  const GwSample *sample = inspector->sample;
  GwFlaw detour = inspector->detour;

  if (inspector->table->holds_distances && inspector->distances &&
      sample->question != GW_QUESTION_PATHS)
    inspect_distances(inspector);
  if (!may_stop(inspector))
    finish_cells(inspector, inspector->order->len);
  if (!inspector->distances)
    inspect_coverage(inspector);
  else if (!sample->is_plain && inspector->is_in_order)
    inspect_reach(inspector);
  if (detour.is_seen && inspector->order->len > 0) {
    detour.moves = get_distance(inspector, inspector->goal_distances,
                                g_array_index(inspector->order, GwPlace, 0));
    if (detour.value > detour.moves)
      note(inspector, GW_FLAW_DETOUR, detour);
  }
}

/* A right program may search from the goal, and need not mark the cell that it begins at. */
static void
begin(Inspector *inspector, const GArray *records)
{
  const GwSample *sample = inspector->sample;
  const GArray *sources = sample->scene->starts;
  guint first = 0;

  while (first < records->len && !has_kind(records, first, GW_RECORD_STEP) &&
         !has_kind(records, first, GW_RECORD_PUSH))
    first++;
  for (guint i = 0; i < records->len; i++) {
    Cell *cell = get_cell(inspector, g_array_index(records, GwRecord, i).place);
    if (cell && has_kind(records, i, GW_RECORD_STEP))
      cell->is_ever_marked = TRUE;
  }
  inspector->distances = sample->from_starts;
  inspector->goal_distances = sample->from_goal;
  if (first < records->len) {
    GwPlace place = g_array_index(records, GwRecord, first).place;

    if (is_goal(inspector, place) && get_distance(inspector, sample->from_starts, place) != 0 &&
        get_distance(inspector, sample->from_starts, place) != 1) {
      inspector->distances = sample->from_goal;
      inspector->goal_distances = sample->from_starts;
      sources = sample->scene->goals;
    }
  }
  for (guint i = 0; inspector->distances && i < sources->len; i++)
    give_rank(inspector,
              (GwPlace){gw_markers_get(sources, i).row, gw_markers_get(sources, i).column});
}

static void
advance(Inspector *inspector, const GwRecord *record)
{
  inspector->now.record++;
  if (record->kind != GW_RECORD_STEP)
    return;
  inspector->now.step++;
  inspector->now.line = record->line;
  inspector->now.place = record->place;
  inspector->now.value = isnan(record->value) ? 0 : record->value;
}

static void
note_stray(Inspector *inspector, const GwStory *story)
{
  GwFlaw flaw = inspector->now;

  flaw.line = gw_trace_get_site(inspector->sample->trace, story->stray)->line;
  flaw.place = story->stray_has_place ? story->stray_place : flaw.place;
  note(inspector, GW_FLAW_STRAY, flaw);
}

GwFlaws
gw_find_flaws(const GwSample *sample, const GwTable *table, const GwStory *story, GwHabits habits)
{
  g_autofree Cell *cells = g_new0(Cell, gw_grid_area(sample->scene->grid));
  g_autoptr(GArray) order = g_array_new(FALSE, FALSE, sizeof(GwPlace));
  g_autoptr(GArray) calls = g_array_new(FALSE, FALSE, sizeof(GwPlace));
  Inspector inspector = {sample,
                         table,
                         habits,
                         .cells = cells,
                         .order = order,
                         .calls = calls,
                         .taken = {-1, -1},
                         .is_in_order = story->frontier == GW_FRONTIER_QUEUE};

  begin(&inspector, story->records);
  for (guint i = 0;; i++) {
    if (story->stray && i == story->before_stray)
      note_stray(&inspector, story);
    if (i == story->records->len)
      break;
    advance(&inspector, &g_array_index(story->records, GwRecord, i));
    if (table)
      inspect_record(&inspector, story->records, i);
  }
  if (table && sample->has_ended)
    inspect_ending(&inspector);
  if (sample->has_crashed) {
    inspector.now.line = sample->trace->fault_line;
    note(&inspector, GW_FLAW_CRASH, inspector.now);
  }
  return inspector.found;
}

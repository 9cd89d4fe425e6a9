#include "plain-rules.h"

#define MOST_KEY_STATES 2000000
#define HASH_BITS 22

static const int down[] = {0, 1, 0, -1}, across[] = {1, 0, -1, 0};

typedef struct {
  short row, column;
  int held; /* keys, or the number of walls broken */
  int moves;
} Node;

/* seen[81][81][1 << 26] does not fit in memory, so it is a hash table. FALSE if already there. */
static gboolean
add_seen(guint64 *seen, Node node)
{
  guint64 key = (guint64)node.held << 16 | (node.row * KEY_SIDE + node.column + 1);
  guint slot = key * 0x9e3779b97f4a7c15 >> (64 - HASH_BITS);

  for (; seen[slot]; slot = (slot + 1) % (1 << HASH_BITS))
    if (seen[slot] == key)
      return FALSE;
  seen[slot] = key;
  return TRUE;
}

int
plain_collect_keys(const GwScene *scene)
{
  static char maze[KEY_SIDE][KEY_SIDE];
  g_autofree guint64 *seen = g_new0(guint64, 1 << HASH_BITS);
  g_autofree Node *queue = g_new(Node, MOST_KEY_STATES);
  int head = 0, tail = 0;

  for (int row = 0; row < KEY_SIDE; row++) {
    for (int column = 0; column < KEY_SIDE; column++) {
      GwThing thing = gw_grid_get_thing(scene->grid, row, column);
      maze[row][column] = gw_grid_is_wall(scene->grid, row, column) ? '#' : '.';
      if (thing)
        maze[row][column] =
            (gw_thing_get_kind(thing) == GW_THING_KEY ? 'a' : 'A') + gw_thing_get_index(thing);
    }
  }
  queue[tail] =
      (Node){gw_markers_get(scene->starts, 0).row, gw_markers_get(scene->starts, 0).column};
  add_seen(seen, queue[tail++]);
  while (head < tail && tail < MOST_KEY_STATES - 4) {
    Node node = queue[head++];
    for (int k = 0; k < 4; k++) {
      Node next = {node.row + down[k], node.column + across[k], node.held, node.moves + 1};
      if (next.row < 0 || next.row >= KEY_SIDE || next.column < 0 || next.column >= KEY_SIDE)
        continue;
      char cell = maze[next.row][next.column];
      if (cell == '#' || (cell >= 'A' && cell <= 'Z' && !(next.held >> (cell - 'A') & 1)))
        continue;
      if (cell >= 'a')
        next.held |= 1 << (cell - 'a');
      if (next.held == (1 << 26) - 1)
        return next.moves;
      if (add_seen(seen, next))
        queue[tail++] = next;
    }
  }
  return -1;
}

int
plain_break_walls(const GwScene *scene)
{
  static char wall[BREAK_SIDE][BREAK_SIDE];
  typedef char Seen[BREAK_SIDE][MOST_BROKEN + 1];
  g_autofree Seen *seen = g_new0(Seen, BREAK_SIDE);
  g_autofree Node *queue = g_new(Node, BREAK_SIDE * BREAK_SIDE * (MOST_BROKEN + 1));
  GwCell start = gw_markers_get(scene->starts, 0), goal = gw_markers_get(scene->goals, 0);
  int head = 0, tail = 0;

  for (int row = 0; row < BREAK_SIDE; row++)
    for (int column = 0; column < BREAK_SIDE; column++)
      wall[row][column] = gw_grid_is_wall(scene->grid, row, column);
  queue[tail++] = (Node){start.row, start.column};
  seen[start.row][start.column][0] = 1;
  while (head < tail) {
    Node node = queue[head++];
    for (int k = 0; k < 4; k++) {
      int row = node.row + down[k], column = node.column + across[k];
      if (row < 0 || row >= BREAK_SIDE || column < 0 || column >= BREAK_SIDE)
        continue;
      int broken = node.held + wall[row][column];
      if (broken > MOST_BROKEN || seen[row][column][broken])
        continue;
      if (row == goal.row && column == goal.column)
        return node.moves + 1;
      seen[row][column][broken] = 1;
      queue[tail++] = (Node){row, column, broken, node.moves + 1};
    }
  }
  return -1;
}

/* solver PROBLEM [MISTAKES]: solves a judge problem as a student might, sharing no code with
 * Gridwalk. It tries moves in another order, and spaces and labels its output differently. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SIDE 1002
#define QUEUE_SIZE (SIDE * SIDE)

typedef struct {
  int row, column;
} Cell;

static const Cell steps[] = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}};
static const Cell jumps[] = {{2, 1},   {1, 2},   {-1, 2}, {-2, 1},
                             {-2, -1}, {-1, -2}, {1, -2}, {2, -1}};

static const char *mistake = "";
static const Cell *moves = steps;
static int n_moves = 4, rows, columns, head, tail;
static bool wall[SIDE][SIDE], seen[SIDE][SIDE];
static int distance[SIDE][SIDE], came_by[SIDE][SIDE];
static Cell queue[QUEUE_SIZE], start, goal;

static bool
makes(const char *name)
{
  return strstr(mistake, name) != NULL;
}

static int
read_number(void)
{
  int number;
  if (scanf("%d", &number) != 1)
    exit(3);
  return number;
}

static Cell
read_cell(void)
{
  int row = read_number();
  return (Cell){row, read_number()};
}

static void
read_size(void)
{
  rows = read_number();
  columns = read_number();
}

static void
read_symbols(void)
{
  for (int row = 1; row <= rows; row++) {
    for (int column = 1; column <= columns; column++) {
      int symbol = getchar();
      while (symbol == ' ' || symbol == '\n')
        symbol = getchar();
      wall[row][column] = symbol == '#' || symbol == '1';
      if (symbol == 'A')
        start = (Cell){row, column};
      if (symbol == 'B')
        goal = (Cell){row, column};
    }
  }
}

static bool
is_goal(Cell cell)
{
  return cell.row == goal.row && cell.column == goal.column;
}

static Cell
after(Cell cell, int move, int times)
{
  return (Cell){cell.row + times * moves[move].row, cell.column + times * moves[move].column};
}

static bool
is_free(Cell cell)
{
  bool inside = makes("swapped") ? cell.row <= columns && cell.column <= rows
                                 : cell.row <= rows && cell.column <= columns;
  return inside && cell.row >= 1 && cell.column >= 1 && !wall[cell.row][cell.column] &&
         !seen[cell.row][cell.column];
}

static void
push(Cell cell, int moves_made, int move)
{
  if (!is_free(cell))
    return;
  if (tail == QUEUE_SIZE)
    abort();
  queue[tail++] = cell;
  seen[cell.row][cell.column] = !makes("mark-on-dequeue");
  distance[cell.row][cell.column] = moves_made;
  came_by[cell.row][cell.column] = move;
}

static void
spread(void)
{
  for (; head < tail; head++) {
    Cell cell = queue[head];
    seen[cell.row][cell.column] = true;
    for (int move = makes("missing-direction"); move < n_moves; move++)
      push(after(cell, move, 1), distance[cell.row][cell.column] + 1, move);
  }
}

static void
go_deep(Cell cell, int depth, int move)
{
  if (!is_free(cell))
    return;
  push(cell, depth, move);
  for (int next = 0; next < n_moves; next++)
    go_deep(after(cell, next, 1), depth + 1, next);
}

/* Returns the number of paths, and leaves the least length in @least. */
static int
backtrack(Cell cell, int depth, int *least)
{
  int paths = 0;

  if (is_goal(cell) && (is_free(cell) || makes("goal-on-wall"))) {
    *least = *least < 0 || depth < *least ? depth : *least;
    return 1;
  }
  if (!is_free(cell))
    return 0;
  seen[cell.row][cell.column] = true;
  for (int move = 0; move < n_moves; move++)
    paths += backtrack(after(cell, move, 1), depth + 1, least);
  seen[cell.row][cell.column] = false;
  return paths;
}

static int
distance_to(Cell cell)
{
  if (seen[cell.row][cell.column])
    return distance[cell.row][cell.column];
  return makes("unreachable") ? 9999999 : -1;
}

static int
find_path(void)
{
  int least = -1;

  if (makes("start-is-goal") && is_goal(start))
    return -1;
  if (makes("backtracking")) {
    backtrack(start, 0, &least);
    return least;
  }
  if (makes("first-found")) {
    go_deep(start, 0, 0);
  } else {
    push(start, 0, 0);
    spread();
  }
  return distance_to(goal);
}

static Cell
step_back(Cell cell)
{
  return after(cell, came_by[cell.row][cell.column], -1);
}

static void
knight(void)
{
  moves = jumps;
  n_moves = 8;
  read_size();
  push(read_cell(), 0, 0);
  spread();
  for (int row = 1; row <= rows; row++)
    for (int column = 1; column <= columns; column++)
      printf("%d%s", distance_to((Cell){row, column}), column < columns ? "\t" : "\r\n");
}

static void
fill(void)
{
  rows = columns = read_number();
  read_symbols();
  push((Cell){1, 1}, 0, 0);
  for (int i = 1; i <= rows && !makes("one-corner"); i++) {
    push((Cell){1, i}, 0, 0);
    push((Cell){rows, i}, 0, 0);
    push((Cell){i, 1}, 0, 0);
    push((Cell){i, rows}, 0, 0);
  }
  spread();
  for (int row = 1; row <= rows; row++)
    for (int column = 1; column <= columns; column++)
      printf(" %d", wall[row][column] ? 1 : 2 * !seen[row][column]);
}

static void
nearest(void)
{
  read_size();
  int starts = read_number(), queries = read_number();
  while (starts-- > 0)
    push(read_cell(), 0, 0);
  spread();
  while (queries-- > 0)
    printf("%d ", distance_to(read_cell()));
}

static int
solve_maze(void)
{
  read_size();
  read_symbols();
  start = read_cell();
  goal = read_cell();
  int length = find_path();
  if (length < 0)
    puts("No Way!");
  else
    printf("Shortest path:%d\n", length);
  return length;
}

static void
shortest(void)
{
  solve_maze();
}

static void
route(void)
{
  int length = solve_maze();
  for (Cell cell = goal; length-- > 0 && seen[cell.row][cell.column]; cell = step_back(cell))
    printf("(%d, %d)\n", cell.row, cell.column);
}

static void
count_paths(void)
{
  read_size();
  int walls = read_number(), least = -1;
  start = read_cell();
  goal = read_cell();
  while (walls-- > 0) {
    Cell cell = read_cell();
    wall[cell.row][cell.column] = true;
  }
  printf("%d", backtrack(start, 0, &least));
}

static void
labyrinth(void)
{
  static char letters[QUEUE_SIZE];

  read_size();
  read_symbols();
  int length = find_path();
  for (Cell cell = goal; length > 0 && distance_to(cell) > 0; cell = step_back(cell))
    letters[distance_to(cell) - 1] = "ULDR"[came_by[cell.row][cell.column]];
  if (length < 0)
    puts("NO");
  else
    printf("YES %d %s", length, letters);
}

static void
rooms(void)
{
  int count = 0;

  read_size();
  read_symbols();
  for (int row = 1; row <= rows; row++) {
    for (int column = 1; column <= columns; column++) {
      count += is_free((Cell){row, column});
      if (makes("recursive"))
        go_deep((Cell){row, column}, 0, 0);
      push((Cell){row, column}, 0, 0);
      spread();
    }
  }
  printf("\n%d\n\n", count);
}

int
main(int argc, char **argv)
{
  static const struct {
    const char *name;
    void (*solve)(void);
  } problems[] = {
      {"knight", knight},       {"fill", fill},   {"nearest", nearest},
      {"shortest", shortest},   {"route", route}, {"count-paths", count_paths},
      {"labyrinth", labyrinth}, {"rooms", rooms},
  };

  if (argc > 2)
    mistake = argv[2];
  for (size_t i = 0; argc > 1 && i < sizeof problems / sizeof *problems; i++) {
    if (strcmp(argv[1], problems[i].name) == 0) {
      problems[i].solve();
      return 0;
    }
  }
  return 2;
}

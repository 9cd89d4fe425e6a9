/* Solves "fill" with a queue that is one cell too small, because it is counted from 1. */
#include <stdio.h>

static int side, cells[32][32], queue[30 * 30], tail;

static void
visit(int row, int column)
{
  if (row >= 1 && row <= side && column >= 1 && column <= side && cells[row][column] == 2) {
    cells[row][column] = 0;
    queue[++tail] = row * 32 + column;
  }
}

int
main(void)
{
  if (scanf("%d", &side) != 1)
    return 1;
  for (int i = 0, cell; i < side * side && scanf("%d", &cell) == 1; i++)
    cells[i / side + 1][i % side + 1] = 2 - cell;
  for (int i = 1; i <= side; i++) {
    visit(1, i);
    visit(side, i);
    visit(i, 1);
    visit(i, side);
  }
  for (int head = 1; head <= tail; head++)
    for (int move = 0; move < 4; move++)
      visit(queue[head] / 32 + (move == 0) - (move == 1),
            queue[head] % 32 + (move == 2) - (move == 3));
  for (int i = 0; i < side * side; i++)
    printf("%d ", cells[i / side + 1][i % side + 1]);
  return 0;
}

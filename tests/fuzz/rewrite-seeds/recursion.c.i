# 1 "program.c"
char map[9][9], *rows[9];
int size = sizeof(map[0]), queue[81][2];
void fill(int r, int c) {
  if (map[r][c] != '[') return;
  map[r][c] = '\'', *rows[r] = 0;
  queue[size++][0] = r; /* map[0][0] = 1; */
  fill(r + 1, c);
}

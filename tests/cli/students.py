"""Right programs, as students write them. Tests put mistakes in by replacing their text."""

# For "shortest": counted from 1, with its queue in two arrays.
SHORTEST_C = r"""#include <stdio.h>
int wall[60][60], d[1005][1005], qr[3000], qc[3000], n, m, sr, sc, gr, gc;
int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
int main(void) {
  scanf("%d%d", &n, &m);
  for (int i = 1; i <= n; i++) for (int j = 1; j <= m; j++) scanf("%d", &wall[i][j]);
  for (int i = 0; i < 105; i++) for (int j = 0; j < 105; j++) d[i][j] = -1;
  scanf("%d%d%d%d", &sr, &sc, &gr, &gc);
  int head = 0, tail = 0;
  qr[tail] = sr; qc[tail++] = sc; d[sr][sc] = 0;
  while (head < tail) {
    int r = qr[head], c = qc[head++];
    for (int k = 0; k < 4; k++) {
      int y = r + dr[k], x = c + dc[k];
      if (y < 1 || x < 1 || y > n || x > m || wall[y][x] || d[y][x] >= 0) continue;
      d[y][x] = d[r][c] + 1;
      qr[tail] = y; qc[tail++] = x;
    }
  }
  printf("%d\n", d[gr][gc]);
}
"""
AS_STACK = ("int r = qr[head], c = qc[head++];", "int r = qr[--tail], c = qc[tail];")

# For "shortest": counted from 0, transposed, searching from the goal, with two tables.
SHORTEST_PY = """import sys
from collections import deque
n, m, *rest = map(int, sys.stdin.read().split())
sr, sc, gr, gc = (v - 1 for v in rest[n * m:])
seen, far = {(gc, gr)}, [[-1] * n for _ in range(m)]
far[gc][gr] = 0
queue = deque([(gc, gr)])
while queue:
    x, y = queue.popleft()
    for u, v in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
        if 0 <= u < m and 0 <= v < n and not rest[v * m + u] and (u, v) not in seen:
            seen.add((u, v))
            far[u][v] = far[x][y] + 1
            queue.append((u, v))
print(far[sc][sr])
"""

# For "count-paths": its walls and its marks share a table.
PATHS_C = r"""#include <stdio.h>
int n, m, t, sr, sc, gr, gc, paths, closed[9][9];
void walk(int r, int c) {
  if (r < 1 || c < 1 || r > n || c > m || closed[r][c]) return;
  if (r == gr && c == gc) { paths++; return; }
  closed[r][c] = 1;
  walk(r + 1, c); walk(r - 1, c); walk(r, c + 1); walk(r, c - 1);
  closed[r][c] = 0;
}
int main(void) {
  scanf("%d%d%d%d%d%d%d", &n, &m, &t, &sr, &sc, &gr, &gc);
  for (int r, c; t--; closed[r][c] = 1) scanf("%d%d", &r, &c);
  walk(sr, sc);
  printf("%d\n", paths);
}
"""

# For "fill": a ring of padding, and flat indices.
FILL_C = r"""#include <stdio.h>
int n, a[32][32], wet[1024], q[1 << 20], dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
int main(void) {
  scanf("%d", &n);
  for (int i = 1; i <= n; i++) for (int j = 1; j <= n; j++) scanf("%d", &a[i][j]);
  int w = n + 2, low = 0, high = n + 1;
  unsigned head = 0, tail = 0;
  q[tail++] = low * w + low; wet[low * w + low] = 1;
  while (head < tail) {
    int at = q[head++];
    for (int k = 0; k < 4; k++) {
      int r = at / w + dr[k], c = at % w + dc[k];
      if (r < low || c < low || r > high || c > high || a[r][c] || wet[r * w + c]) continue;
      q[tail++] = r * w + c; wet[r * w + c] = 1;
    }
  }
  for (int i = 1; i <= n; i++, puts(""))
    for (int j = 1; j <= n; j++) printf("%d ", a[i][j] ? 1 : wet[i * w + j] ? 0 : 2);
}
"""

# For "ACWING1113", which has several cases.
REACH_C = r"""#include <stdio.h>
#include <string.h>
int w, h, seen[25][25];
char map[25][25];
int fill(int r, int c) {
  if (r < 0 || c < 0 || r >= h || c >= w || map[r][c] == '#' || seen[r][c]) return 0;
  seen[r][c] = 1;
  return 1 + fill(r + 1, c) + fill(r - 1, c) + fill(r, c + 1) + fill(r, c - 1);
}
int main(void) {
  while (scanf("%d%d", &w, &h) == 2 && w) {
    memset(seen, 0, sizeof seen);
    for (int r = 0; r < h; r++) scanf("%s", map[r]);
    for (int r = 0; r < h; r++) for (int c = 0; c < w; c++)
      if (map[r][c] == '@') printf("%d\n", fill(r, c));
  }
}
"""

# For "BOJ2206", where one wall may be broken.
BREAK_C = r"""#include <stdio.h>
int n, m, seen[99][99][2], q[20000][4] = {{0, 0, 0, 1}}, dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
char map[99][99];
int main(void) {
  scanf("%d%d", &n, &m);
  for (int r = 0; r < n; r++) scanf("%s", map[r]);
  seen[0][0][0] = 1;
  for (int head = 0, tail = 1; head < tail; head++) {
    if (q[head][0] == n - 1 && q[head][1] == m - 1) return !printf("%d\n", q[head][3]);
    for (int k = 0; k < 4; k++) {
      int r = q[head][0] + dr[k], c = q[head][1] + dc[k];
      if (r < 0 || c < 0 || r >= n || c >= m) continue;
      int broken = q[head][2] + map[r][c] - '0';
      if (broken > 1 || seen[r][c][broken]) continue;
      seen[r][c][broken] = 1;
      q[tail][0] = r, q[tail][1] = c, q[tail][2] = broken, q[tail++][3] = q[head][3] + 1;
    }
  }
  puts("-1");
}
"""

# For "LC695".
ISLAND_PY = """class Solution:
    def maxAreaOfIsland(self, grid: List[List[int]]) -> int:
        def sink(r, c):
            if not (0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c]):
                return 0
            grid[r][c] = 0
            return 1 + sink(r + 1, c) + sink(r - 1, c) + sink(r, c + 1) + sink(r, c - 1)

        return max(sink(r, c) for r in range(len(grid)) for c in range(len(grid[0])))
"""
ISLAND_CPP = """class Solution {
  int sink(vector<vector<int>> &g, size_t r, size_t c) {
    if (r >= g.size() || c >= g[0].size() || !g[r][c]) return 0;
    g[r][c] = 0;
    return 1 + sink(g, r + 1, c) + sink(g, r - 1, c) + sink(g, r, c + 1) + sink(g, r, c - 1);
  }
public:
  int maxAreaOfIsland(vector<vector<int>> &g) {
    int best = 0;
    for (size_t r = 0; r < g.size(); r++)
      for (size_t c = 0; c < g[0].size(); c++) best = max(best, sink(g, r, c));
    return best;
  }
};
"""

LATE_MARKS = [
    ("q[head++];", "q[head++]; wet[at] = 1;"),
    ("= r * w + c; wet[r * w + c] = 1;", "= r * w + c;"),
    # What an overflow would overwrite depends on the linker.
    ("int at =", "if (tail + 4 > 1 << 20) return 3; int at ="),
]


def change(source, *replacements):
    for old, new in replacements:
        assert old in source, old
        source = source.replace(old, new)
    return source

"""A judge's input in the window, a pasted output, and a student's program."""

from driver import WindowTest, until

# A knight that never leaves its cell.
IDLE = """n, m, x, y = map(int, input().split())
for r in range(1, n + 1): print(*[0 if (r, c) == (x, y) else -1 for c in range(1, m + 1)])
"""

# Prints nothing with no path, and forgets that the start may be the goal.
CARELESS = """#include <stdio.h>
int n, m, sx, sy, fx, fy, d[60][60], q[9999][2], head, tail = 1;
int main(void) {
  scanf("%d%d", &n, &m);
  for (int i = 1; i <= n; i++) for (int j = 1; j <= m; j++) scanf("%d", &d[i][j]), d[i][j]--;
  scanf("%d%d%d%d", &q[0][0], &q[0][1], &fx, &fy);
  for (d[q[0][0]][q[0][1]] = 0; head < tail; head++)
    for (int k = 0, x = q[head][0], y = q[head][1]; k < 4; k++) {
      int u = x + (k == 0) - (k == 1), v = y + (k == 2) - (k == 3);
      if (d[u][v] >= 0) continue;
      d[u][v] = d[x][y] + 1, q[tail][0] = u, q[tail++][1] = v;
      if (u == fx && v == fy) return printf("%d", d[u][v]) < 0;
    }
  /* END */
}
"""
ENDING = 'printf("%d", q[0][0] == fx && q[0][1] == fy ? 0 : -1);'


class Checking(WindowTest):
    def paste_into(self, app, action, title, text):
        app.act(action)
        app.focus(title)
        app.paste(text)
        app.keys("ctrl+Return")

    def test_a_pasted_input_opens_and_a_wrong_output_is_explained(self):
        app = self.start()
        app.offer("3 3 1 1\n")
        app.focus("Gridwalk$")
        app.keys("ctrl+v")
        app.focus("^Judge Input$")
        app.keys("ctrl+Return")
        app.see("8 cells reached", "Expected output")
        app.press("Copy: Expected output")
        until(lambda: app.clipboard().split() == "0 3 2 3 -1 1 2 1 4".split(), "the copy")
        self.paste_into(app, "compare-output", "^Compare Output$", "0 3 2\n3 -1 1\n2 1 5\n")
        app.see("row 3, column 3")

    def test_a_wrong_program_opens_as_its_smallest_failing_grid(self):
        app = self.start()
        app.act("problem", "'knight'")
        self.paste_into(app, "paste-program", "^Program Source$", IDLE)
        app.see("Wrong answer", "Smallest failing input", "2 cells reached")

    def test_several_failures_this_grid_and_saving(self):
        app = self.start()
        source = self.home / "maze.c"
        source.write_text(CARELESS)
        app.act("page", "'check'")
        app.act("choose-program")
        app.choose("^Choose a Program$", source)
        until(lambda: app.enabled("check-grid"), "the program")
        app.press("Run Your Program")
        app.see("Passed", "The output is right.")

        app.act("check")
        app.see("It fails in 2 ways", "Wrong answer", "0 moves")
        app.press("2")
        app.see("cut off")

        app.act("check-on-save")
        source.with_suffix(".new").write_text(CARELESS.replace("/* END */", ENDING))
        source.with_suffix(".new").replace(source)
        app.see("right on all 100 cases")

    def test_compiler_errors_are_shown(self):
        app = self.start()
        self.paste_into(app, "paste-program", "^Program Source$", "int main() { return oops; }")
        app.see("Compiler messages", "oops")

    def test_a_failure_leaves_the_grid_alone_under_a_dialog(self):
        app = self.start()
        gate = self.home / "gate"
        waiting = (
            f"import os, time\nwhile not os.path.exists('{gate}'): time.sleep(0.02)\nprint(-5)\n"
        )
        self.paste_into(app, "paste-program", "^Program Source$", waiting)
        until(lambda: app.enabled("stop-check"), "the check")
        app.act("caption")
        gate.touch()
        app.see("Smallest failing input", "30 moves, shortest")
        app.press("Cancel")
        app.press("Show It on the Grid")
        until(lambda: "30 moves" not in app.text(), "the failing grid")

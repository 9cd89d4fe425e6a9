"""Finding a problem, stepping through its cases, learning one, and .problem files."""

from driver import WindowTest, until

TWO_CASES = "2\n3 4\nS..#\n.#..\n...E\n2 2\nS#\n#E\n"
SAMPLE = "3 4 4\n....\n###.\n....\n1 1 3 1\n"
ACCEPTED = """#include <stdio.h>
char g[99][99];
int n, m, k, x, y, d[99][99];
void go(int r, int c, int s) {
  if (r < 1 || c < 1 || r > n || c > m || g[r][c] == '#' || (d[r][c] && d[r][c] <= s)) return;
  d[r][c] = s;
  go(r + 1, c, s + 1), go(r - 1, c, s + 1), go(r, c + 1, s + 1), go(r, c - 1, s + 1);
}
int main(void) {
  scanf("%d%d%d", &n, &m, &k);
  for (int i = 1; i <= n; i++) scanf("%s", g[i] + 1);
  scanf("%d%d", &x, &y), go(x, y, 1), scanf("%d%d", &x, &y);
  printf("%d", d[x][y] ? d[x][y] - 1 : -1);
}
"""


class Problems(WindowTest):
    def paste(self, app, text):
        app.offer(text)
        app.act("paste")

    def open_pasted(self, app, text):
        self.paste(app, text)
        app.focus("^Judge Input$")
        app.keys("ctrl+Return")

    def test_a_pasted_maze_offers_problems_and_the_chooser_searches(self):
        app = self.start()
        self.paste(app, "2 4\nA..#\n.#.B\n")
        app.press("CSES1193")
        app.see("Expected output", "RRDR")
        self.assertEqual(app.state("problem"), "labyrinth")

        for typed, found in [("leetcode 130", "LC130"), ("岛屿数量", "LC200")]:
            app.drag(app.point(app.find("Choose the Problem")))
            field = app.find("Find a problem").queryText()
            app.offer(typed)
            app.keys("ctrl+v")
            until(lambda field=field: field.characterCount, "the paste")
            app.keys("Return")
            until(lambda found=found: app.state("problem") == found, found)

    def test_cases_are_stepped_through_and_a_number_is_kept(self):
        app = self.start()
        self.open_pasted(app, TWO_CASES)
        app.see("Case 1 of 2", "5 moves", "oop!")
        app.press("Next Case")
        app.see("Case 2 of 2", "cut off")
        self.assertFalse(app.enabled("next-case"))

        self.open_pasted(app, "grid = [[0,1,0],[1,1,0]], k = 77")
        app.see("Through at most k walls", "[[0,1,0],[1,1,0]]\n77")
        self.assertNotIn("Case 1", app.text())

    def test_a_problem_never_seen_is_checked_guaranteed_and_saved(self):
        app = self.start()
        self.open_pasted(app, SAMPLE)
        app.see("Accepted solution", "8 moves")
        app.act("choose-accepted")
        app.choose("^Choose an Accepted Solution$", self.write("right.c", ACCEPTED))
        app.act("choose-program")
        app.choose("^Choose a Program$", self.write("mine.c", ACCEPTED.replace(": -1", ": 0")))
        until(lambda: app.enabled("check"), "both programs")
        app.press("Check")
        app.see("differs from the accepted solution", "cut off")
        self.assertNotIn("Add: The ends differ", app.text())
        app.press("Add: A route exists")
        app.see("agreed with the accepted solution")

        saved = self.home / "mine.problem"
        app.act("save-problem")
        app.choose("^Save the Problem$", saved)
        until(lambda: saved.exists() and "route" in saved.read_text(), "the file")

    def test_a_file_opens_and_its_mistake_has_a_line(self):
        text = (
            "[Problem]\ntitle=Ponds\nexample=1 3\\nW.W\\n\n[Input]\nlayout=rows columns / grid\n"
            "[Symbols]\nfloor=W\nwall=.\n[Limits]\nrows=1..9\ncolumns=1..9\n"
            "[Search]\nquestion=regions\n"
        )
        app = self.start(self.write("ponds.problem", text))
        app.see("Ponds", "2 regions")
        app.act("open-file", repr(str(self.write("bad.problem", text.replace("ions", "ion")))))
        app.see("bad.problem:13:")
        self.assertEqual(app.state("problem"), "ponds")

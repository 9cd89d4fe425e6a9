"""A judge's input in the window, a pasted output, and a student's program."""

from driver import WindowTest, until

# A knight that never leaves its cell.
IDLE = """n, m, x, y = map(int, input().split())
for r in range(1, n + 1): print(*[0 if (r, c) == (x, y) else -1 for c in range(1, m + 1)])
"""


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

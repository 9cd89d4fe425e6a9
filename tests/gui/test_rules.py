"""Rules in the window: the menu's actions, the tools, slices, and what is refused."""

import unittest

from driver import WindowTest, until

MAZE = ".....\n####.\nS....\n####.\nG....\n"


class Rules(WindowTest):
    def test_keys_and_portals(self):
        app = self.start(self.write("maze.txt", MAZE))
        app.see("10 moves, shortest")
        self.assertFalse(app.find_all("Key"))

        app.act("rule-keys")
        app.find("Key")
        app.act("tool", "'door'")
        app.drag(app.cell(4, 5))
        app.see("Door A at (4, 5) has no key", "10 moves, shortest")
        app.act("tool", "'key'")
        app.drag(app.cell(1, 3))
        app.see("Best of each cell")
        app.act("tool", "'door'")
        app.drag(app.cell(4, 5))
        app.see("18 moves, shortest")
        app.move(app.cell(3, 3))
        grids = app.find_all("Grid", "image")
        until(lambda: "no keys: 2, holding a: 14" in grids[0].description, "the cell's states")

        app.act("rule-portals")
        app.drag(app.cell(3, 2), app.cell(5, 2))
        app.see("2 moves, shortest")
        app.drag(app.cell(5, 2), button=3)
        app.see("18 moves, shortest")

        app.act("rule", "'size=2'")
        app.see("clash")
        app.act("rule", "'break=-1'")
        app.see("from 0 to 65535", "18 moves, shortest")
        app.act("rule-keys")
        app.see("10 moves, shortest")
        app.act("undo")
        app.see("18 moves, shortest")


if __name__ == "__main__":
    unittest.main()

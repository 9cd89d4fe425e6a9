"""Pictures of mazes, doubtful readings, and the import dialog."""

from driver import WindowTest, until, xdotool

MAZE = ["# #####", "#   # #", "### # #", "#     #", "# ### #", "#   # #", "##### #"]
ZERO_FOR_WALL = "0,0,0,0,0\n0,2,1,1,0\n0,0,0,1,0\n0,3,1,1,0\n0,0,0,0,0\n"
LAYERS = """<map orientation="orthogonal" width="3" height="2">
<layer name="ground"><data encoding="csv">5,9,5,5,5,5</data></layer>
<layer name="walls"><data encoding="csv">0,0,0,0,1,0</data></layer>
</map>"""


def draw(block=10, margin=25):
    """The maze as a PBM picture, in blocks, with a white margin."""
    side = len(MAZE) * block
    rows = ["".join("01"[cell == "#"] * block for cell in row) for row in MAZE]
    lines = ["0" * side] * margin + [row for row in rows for _ in range(block)]
    lines += ["0" * side] * margin
    pixels = "\n".join(" ".join("0" * margin + line + "0" * margin) for line in lines)
    return f"P1\n{len(lines)} {len(lines)}\n{pixels}\n"


class Importing(WindowTest):
    def test_a_drawing_and_correcting_it(self):
        app = self.start(self.write("maze.pbm", draw()))
        app.see("read as 7 × 7 blocks", "10 moves, shortest")
        app.press("Compare with the Picture…")
        app.see("Drawing of a maze, 7 rows × 7 columns")
        app.find("Rows", "spin button").queryValue().currentValue = 14
        app.see("14 rows × 7 columns")
        app.press("Find the Cells Again")
        app.see("Drawing of a maze, 7 rows × 7 columns")

        # The frame's right side is dragged in by two blocks, of the twelve that the picture spans.
        preview = app.find("Preview", "image")
        box, width = app.box(preview), app.find("Crop to this width", "spin button").queryValue()
        block = (min(box.width, box.height) - 16) / 12 / box.width
        app.window = app.focus("^Import$")
        app.drag(*(app.point(preview, 0.5 + blocks * block) for blocks in (3.5, 2.5, 1.5)))
        until(lambda: abs(width.currentValue - 50) <= 1, "a narrower crop")
        app.see("7 rows × 5 columns")
        app.press("Import")
        app.see("read as 7 × 5 blocks")

    def test_the_other_reading_is_one_click_away(self):
        app = self.start(self.write("maze.csv", ZERO_FOR_WALL))
        app.see("may be the wrong way round", "2 moves, shortest")
        app.press("Swap Walls and Floor")
        app.see("6 moves, shortest")
        self.assertNotIn("wrong way round", app.text())

        self.write("room.pgm", "P2 3 1 255 254 254 205\n")
        path = self.write("room.yaml", "image: room.pgm\nresolution: 1\nfree_thresh: 0.196\n")
        app.act("open-file", repr(str(path)))
        app.see("Free space was read as floor", "1 move, shortest")

        app.act("open-file", repr(str(self.write("level.tmx", LAYERS))))
        app.see("The layer “walls” was read")
        app.act("import-options")
        app.see("“1”  × 1")
        app.focus("^Import$")
        app.keys("Tab", "space")
        xdotool("sleep", 0.5, "key", "Up", "Return")
        app.see("“9”  × 1", "the commonest, 5, may be the floor")
        app.press("Make It the Floor", within="Import")
        until(lambda: "commonest" not in app.text(), "the doubt to go")
        app.press("Import")
        app.see("3 moves, shortest")

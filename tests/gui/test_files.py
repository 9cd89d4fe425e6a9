"""Opening, saving, exporting, and never losing work."""

from driver import PATIENCE, WindowTest, until

WALLED = "S#.\n.#G\n...\n"
FIRST = "30 moves, shortest"


class Files(WindowTest):
    def edit(self, path=None, **options):
        app = self.start(path or self.write("maze.txt", WALLED), **options)
        app.see("5 moves, shortest")
        app.act("clear")
        app.see("3 moves, shortest", "• maze")
        return app

    def test_closing_asks_and_what_is_saved_opens_again(self):
        app = self.start()
        app.act("clear")
        app.act("close")
        app.see("Save Changes?")
        app.press("Cancel")
        until(lambda: not app.find_all("Discard"), "the question to go")
        app.act("close")
        app.press("Discard")
        self.assertEqual(app.process.wait(PATIENCE), 0)

        app = self.start()
        app.see(FIRST)
        app.act("clear")
        app.act("algorithm-2", "'astar'")
        app.act("save")
        app.choose("^Save As$", self.home / "我的 <b>迷宫.gridwalk")
        app.focus("^我的 <b>迷宫.gridwalk")
        app.keys("ctrl+q")
        self.assertEqual(app.process.wait(PATIENCE), 0)

        app = self.start("我的 <b>迷宫.gridwalk")
        app.see("22 moves, shortest", "Draw on the maze")
        self.assertEqual(app.state("algorithm-2"), "astar")

    def test_a_bad_file_gives_its_place_and_leaves_the_document(self):
        app = self.start(self.write("ragged.txt", "0 0 0\n0 1\n0 0 0\n"))
        app.see("Could Not Open the File", "ragged.txt:2:", FIRST)

    def test_a_file_changed_on_disk_is_not_silently_overwritten(self):
        app = self.edit()
        path = self.write("maze.txt", "S.G\n")
        app.act("save")
        app.see("File Changed on Disk")
        self.assertEqual(path.read_text(), "S.G\n")
        app.press("Overwrite")
        until(lambda: path.read_text() == "S..\n..G\n...\n", "the save")

    def test_a_failed_save_says_so_and_keeps_the_changes(self):
        (self.home / "folder").mkdir()
        path = self.write("folder/maze.txt", WALLED)
        app = self.edit(path)
        path.parent.rename(self.home / "gone")
        app.act("save")
        app.see("Could Not Save", "• maze.txt")

    def test_changes_are_offered_again_after_a_kill(self):
        app = self.edit()
        until(lambda: list(self.home.glob(".local/state/gridwalk/*/*/scene.gridwalk")), "a copy")
        app.kill()
        app = self.start()
        app.press("Recover")
        app.see("• maze.txt", "3 moves, shortest")
        app.act("save")
        until(lambda: not list(self.home.glob(".local/state/gridwalk/*/*")), "the copy to go")
        self.assertNotIn("#", (self.home / "maze.txt").read_text())

    def test_pasting_opens_a_clear_grid_and_asks_about_an_unclear_one(self):
        app = self.start()
        app.focus("Gridwalk$")
        app.offer(WALLED)
        app.keys("ctrl+v")
        app.see("5 moves, shortest")
        app.offer("1 9 1\n2 7 1\n1 3 4\n")
        app.keys("ctrl+v")
        app.see("Choose what each symbol stands for.")
        app.find("Numbers are costs", "switch").queryAction().doAction(0)
        app.see("Text grid, 3 rows × 3 columns")
        app.press("Import")
        app.see("ignores costs")

    def test_export(self):
        app = self.start()
        app.see(FIRST, "46 moves")
        app.act("export")
        app.press("Export…")
        app.choose("^Export To$", self.home / "slide v1.2")
        until((self.home / "slide v1.2.png").exists, "the export")
        self.assertEqual((self.home / "slide v1.2.png").read_bytes()[1:4], b"PNG")

    def test_a_name_gets_its_extension_and_replaces_nothing_unasked(self):
        path = self.write("maze v1.2.gridwalk", "theirs")
        app = self.start()
        app.act("save-as")
        app.choose("^Save As$", self.home / "maze v1.2")
        app.see("Replace the File?")
        self.assertEqual(path.read_text(), "theirs")
        app.press("Overwrite")
        until(lambda: path.read_text().startswith("gridwalk 1"), "the save")

    def test_windows_keep_their_own_documents_and_settings_are_remembered(self):
        app = self.start(self.write("a.txt", WALLED), self.write("b.txt", "S.G\n...\n"))
        app.see("5 moves, shortest", "2 moves, shortest")
        app.act("count-from-zero", window=2)
        app.act("app.quit")
        self.assertEqual(app.process.wait(PATIENCE), 0)
        self.assertTrue(self.start().state("count-from-zero"))

"""scenario, on a map small enough to work out by eye."""

import unittest

from harness import Case

MAP = "type octile\nheight 2\nwidth 5\nmap\n...@.\n..W@.\n"
RIGHT = ["0 0 1 1 1.41421356", "0 1 2 0 2.41", "0 0 4 0 0", "1 1 1 1 0"]
SKIPPED = ["3 0 0 0 3", "0 0 2 1 2.41"]


def scenario(rows, size="5 2"):
    return "version 1\n" + "".join(f"0 maps/small.map {size} {row}\n" for row in rows)


class Scenario(Case):
    def setUp(self):
        super().setUp()
        (self.folder / "set").mkdir()
        self.write("set/small.map", MAP)
        self.write("set/a.scen", scenario(RIGHT + SKIPPED))

    def test_totals(self):
        totals = self.json("scenario", "set/a.scen")
        self.assertIsInstance(totals.pop("search_seconds"), float)
        self.assertEqual(totals, {"total": 6, "matched": 4, "mismatched": 0, "skipped": 2})
        self.assertIn("total: 6\nmatched: 4\n", self.out("scenario", "set/a.scen"))

    def test_wrong_lengths(self):
        self.write("set/a.scen", scenario([*RIGHT, "0 0 1 0 2", "0 0 4 0 4e300"]))
        done = self.cli("scenario", "set/a.scen", status=1)
        self.assertIn("mismatched: 2\n", done.stdout)
        self.assertEqual(
            done.stderr,
            "set/a.scen:6:1: Expected 2, but found 1\n"
            "set/a.scen:7:1: Expected 4e+300, but found no path\n",
        )

    def test_options(self):
        self.assertEqual(self.json("scenario", "set/a.scen", "--algorithm=dijkstra")["matched"], 4)
        self.assertEqual(self.json("scenario", "set/a.scen", "--moves=4", status=1)["matched"], 2)

    def test_map_in_another_format(self):
        self.write("other.txt", "...#.\n..##.\n")
        totals = self.json("scenario", "-", "--map=other.txt", stdin=scenario(RIGHT))
        self.assertEqual(totals["matched"], 4)

    def test_several_maps(self):
        self.write("set/open.map", MAP.replace("@", "."))
        rows = ["0 small.map 5 2 0 0 4 0 0", "0 open.map 5 2 0 0 4 0 4"] * 2
        self.write("set/a.scen", "\n".join(["version 1", *rows]))
        self.assertEqual(self.json("scenario", "set/a.scen")["matched"], 4)

    def test_jobs_report_in_the_order_of_the_rows(self):
        self.write("set/open.map", MAP.replace("@", "."))
        names = ["small.map", "open.map"]
        rows = [f"0 {names[i % 2]} 5 2 0 0 1 0 {1 + (i % 7 == 0)}" for i in range(700)]
        self.write("set/a.scen", "\n".join(["version 1", *rows]))
        wrong = "".join(
            f"set/a.scen:{i + 2}:1: Expected 2, but found 1\n" for i in range(0, 700, 7)
        )
        for jobs in "1", "5":
            done = self.cli("scenario", "set/a.scen", "--jobs", jobs, status=1)
            self.assertIn("matched: 600\n", done.stdout)
            self.assertEqual(done.stderr, wrong)
        self.refused("--jobs", "scenario", "set/a.scen", "--jobs=0")

    def test_progress_bar(self):
        output, shown = self.on_terminal("scenario", "set/a.scen")
        self.assertIn("[--------------------]   0% Query 1 of 6", shown)
        self.assertTrue(shown.endswith("\r\x1b[K"))
        self.assertTrue(output.startswith("total: 6\n"))

    def test_refusals(self):
        self.refused("name it with --map", "scenario", "-", stdin=scenario(RIGHT))
        self.refused("maze.txt:1:1: ", "scenario", "maze.txt")
        self.refused("its own starts", "scenario", "set/a.scen", "--start=1,1")
        self.refused("finds no paths", "scenario", "set/a.scen", "--algorithm=fill")
        self.write("set/a.scen", scenario(RIGHT, size="6 9"))
        self.refused("set/a.scen:2:1: This is for a map 6 wide and 9", "scenario", "set/a.scen")


if __name__ == "__main__":
    unittest.main()

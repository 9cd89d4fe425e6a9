"""--rule, in each command that reads a grid."""

import unittest

from harness import Case

KEYS = "a#.\n.#A\n.@.\n"


class Rules(Case):
    def setUp(self):
        super().setUp()
        self.write("keys.txt", KEYS)
        self.keys = ["keys.txt", "--rule", "keys", "--goal", "1,3"]

    def test_solve_and_compare(self):
        answer = self.json("solve", *self.keys)
        self.assertEqual((answer["moves"], answer["cost"]), (9, 9))
        self.assertEqual(answer["path"][3:7], [[1, 1], [2, 1], [3, 1], [3, 2]])
        table = self.out("compare", *self.keys, "--algorithm=bfs", "--algorithm=bfs-cells")
        self.assertIn("no-path", table)

    def test_rules_combine(self):
        options = ["--rule=turn=10", "--rule=break=1", "--algorithm=dijkstra"]
        answer = self.json("solve", "-", *options, stdin="S#.\n..G\n")
        self.assertEqual((answer["moves"], answer["cost"]), (3, 13))

    def test_distances_are_each_cells_best(self):
        rows = self.out("distances", *self.keys).splitlines()
        self.assertEqual(
            [row.split() for row in rows], [["3", "-1", "9"], ["2", "-1", "8"], ["1", "0", "1"]]
        )

    def test_a_document_keeps_them(self):
        self.cli("convert", *self.keys, "keys.gridwalk")
        self.assertTrue(self.read("keys.gridwalk").startswith("gridwalk 2\n"))
        self.assertEqual(self.json("solve", "keys.gridwalk")["moves"], 9)
        self.assertIn("rules are lost", self.cli("convert", "keys.gridwalk", "flat.txt").stderr)

    def test_every_export_draws_them(self):
        self.write("bare.txt", KEYS.replace("a", ".").replace("A", "."))
        for kind in ["png", "svg", "gif"]:
            pictures = []
            for name in ["keys", "bare"]:
                self.cli("render", f"{name}.txt", *self.keys[1:], "-o", f"{name}.{kind}")
                pictures.append((self.folder / f"{name}.{kind}").read_bytes())
            self.assertNotEqual(*pictures)

    def test_refusals(self):
        self.write("portal.txt", "S1G\n")
        self.write("door.txt", "@B\n")
        self.refused("unpaired", "convert", "portal.txt", "out.gridwalk", "--rule=portals")
        self.refused("no key", "solve", "door.txt", "--rule=keys")
        self.refused("clash", "solve", "maze.txt", "--rule=dig", "--rule=slide")
        self.refused("from 1 to 100", "solve", "maze.txt", "--rule=size=0")
        self.refused("rows, columns", "solve", "maze.txt", "--rule=turn=1", "--moves=knight")
        self.refused("0 or 1", "solve", "maze.txt", "--algorithm=zero-one", "--moves=8")
        self.refused("cannot follow rules", "solve", *self.keys, "--algorithm=tremaux")


if __name__ == "__main__":
    unittest.main()

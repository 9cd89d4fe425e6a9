"""The worksheet command."""

import re
import unittest

from harness import Case

SHEET = "worksheet wilson --size 9x11 --exercise path".split()


class Worksheet(Case):
    def pages(self, name):
        """The width and height of each, in whole points."""
        boxes = re.findall(rb"/MediaBox \[ 0 0 (\d+)\S* (\d+)", (self.folder / name).read_bytes())
        return [(int(width), int(height)) for width, height in boxes]

    def test_sheet_and_key_on_either_paper(self):
        self.out(*SHEET, "--count", "6", "--seed", "3", "-o", "a.pdf", "--answers", "key.pdf")
        self.assertEqual(self.pages("a.pdf"), [(595, 841)])
        self.assertEqual(self.pages("key.pdf"), [(595, 841)])
        self.out(*SHEET, "--count", "24", "--paper", "letter", "--title", "<b>&", "-o", "b.pdf")
        self.assertEqual(self.pages("b.pdf"), [(612, 792)] * 2)

    def test_refusals(self):
        self.refused("-o", *SHEET)
        self.refused(".pdf", *SHEET, "-o", "a.png")
        self.refused("of its own", *SHEET, "-o", "a.pdf", "--answers", "./a.pdf")
        self.refused("a4 or letter", *SHEET, "-o", "a.pdf", "--paper", "a3")
        self.refused("--count", *SHEET, "-o", "a.pdf", "--count", "0")
        self.refused("order, distances", *SHEET[:-1], "none", "-o", "a.pdf")
        self.refused("worth finding", "worksheet", "empty", *SHEET[2:], "-o", "a.pdf")


if __name__ == "__main__":
    unittest.main()

"""Students' programs, with their known verdicts. Skipped without GRIDWALK_PROGRAMS."""

import csv
import json
import os
import sys
import unittest
from pathlib import Path

from harness import IS_POSIX, Case

SKIPPED = 77
PROGRAMS = Path(os.environ.get("GRIDWALK_PROGRAMS", "")).absolute()

# Windows is tested with gcc 5, as students have it, and that knows only C++14.
TOO_NEW = [] if IS_POSIX else ["judges/lc200-cxx23.cpp", "judges/from-a-web-page.cpp"]


def read_table(name):
    with open(PROGRAMS / name, encoding="utf-8") as table:
        return list(csv.DictReader(table, delimiter="\t"))


class Programs(Case):
    def test_verdicts(self):
        rows = [row for row in read_table("expected.tsv") if row["file"] not in TOO_NEW]
        self.assertTrue(rows)
        for row in rows:
            with self.subTest(row):
                arguments = ["check", row["problem"], "--source", PROGRAMS / row["file"], "--json"]
                report = json.loads(self.out(*arguments, status=int(row["verdict"] != "passed")))
                self.assertEqual(report["verdict"], row["verdict"], report["detail"])


if __name__ == "__main__":
    if not os.environ.get("GRIDWALK_PROGRAMS"):
        sys.exit(SKIPPED)
    unittest.main()

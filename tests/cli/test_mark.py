"""Marking a class: finding the pupils, their rows and groups, and the files that are written."""

import csv
import io
import os
import shutil
import signal
import subprocess
import unittest
import zipfile
from pathlib import Path

from harness import CLI, Case, posix_only
from students import change

PROGRAMS = Path(__file__).parent.parent / "fix" / "programs"
RIGHT = (PROGRAMS / "shortest.c.in").read_text("utf-8")
NEVER_LEFT = change(RIGHT, ("{1, 0, -1, 0}", "{1, 0, 0, 0}"))
FILES = 'freopen("maze.in", "r", stdin); freopen("maze.out", "w", stdout); n = read();'
QUICK = ["--max-side", "8", "--cases", "20", "--search-time", "600"]
# It is refused before any compiler runs, which is all that finding pupils needs.
BLANK = ""

HANDOUT = "gridwalk 2\nsize 2 3\nexercise distances\nstart 1 1\ncells\n.#.\n...\nend\n"
ANSWERS = ["2,1 1", "2,2 2", "2,3 3", "1,3 4"]


class GbkName(zipfile.ZipInfo):
    """As Chinese Windows writes it: in its code page, with no flag."""

    def _encodeFilenameFlags(self):
        return self.filename.encode("gbk"), self.flag_bits


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


class Marking(Case):
    def hand_in(self, files):
        for name, content in files.items():
            path = self.folder / "class" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else content.encode())

    def mark(self, *options, at="class", **more):
        self.report = self.json("mark", "shortest", at, *QUICK, *options, **more)
        return {row["name"]: row for row in self.report["students"]}

    def groups(self):
        return [(group["why"], group["students"]) for group in self.report["groups"]]


class Finding(Marking):
    def found(self, files, *options, **more):
        (self.folder / "class.zip").write_bytes(zipped(files))
        rows = self.mark("--no-fixes", *options, at="class.zip", **more)
        self.skipped = {entry["file"]: entry["why"] for entry in self.report["skipped"]}
        return {name: row["file"] for name, row in rows.items()}

    def assert_pupils(self, pupils, others=(), options=()):
        files = dict.fromkeys([*pupils.values(), *others], BLANK)
        self.assertEqual(self.found(files, *options), pupils)
        self.assertEqual(sorted(self.skipped), sorted(others))

    def test_a_file_or_a_folder_for_each_inside_a_wrapper(self):
        pupils = {"ann": "7B/hw/ann.C", "bo b": "7B/hw/bo b/src/main.py", "c.d": "7B/hw/c.d.java"}
        self.assert_pupils(pupils, ["7B/list.xlsx", "7B/hw/eve/essay.pdf", "7B/hw/fay.rar"])
        self.assertIn("Only ZIP", self.skipped["7B/hw/fay.rar"])
        self.assert_pupils({"ann": "ann/main.c"})
        self.assert_pupils({"Müller": "Müller.c"})

    def test_moodle_with_and_without_folders(self):
        self.assert_pupils(
            {
                "Ann Lee (12)": "Ann Lee_12_assignsubmission_file_/a.c",
                "Ann Lee (34)": "Ann Lee_34_assignsubmission_file/a.c",
                "张三": "张三_56_assignsubmission_file_my_maze.c",
            },
            ["Ann Lee_12_assignsubmission_onlinetext/onlinetext.html"],
        )

    def test_canvas_and_names_that_only_look_like_it(self):
        self.assert_pupils({"leeann": "leeann_12_345_a_1.c", "wubo": "wubo_LATE_13_346_a-1.c"})
        self.assert_pupils({"anon_aB3": "anon_aB3_345_a.c", "anon_x9": "LATE_anon_x9_346_a.c"})
        self.assert_pupils({"hw_1_1_ann": "hw_1_1_ann.c", "hw_1_2_bo": "hw_1_2_bo.c"})

    def test_a_contest_with_two_tasks(self):
        pupils = {"ann": "day1/source/ann/maze/maze.c", "bo": "day1/source/bo/maze.c"}
        others = ["day1/data/std.c", *(f"day1/source/{name}/sum.c" for name in ["ann", "bo", "cy"])]
        self.hand_in(dict.fromkeys([*pupils.values(), *others], RIGHT))
        self.refused("--task: maze, sum", "mark", "shortest", "class")
        self.assert_pupils(pupils, others, ["--task", "maze"])

    def test_chinese_names_in_zips_within_a_zip_in_any_locale(self):
        files = {
            GbkName("作业/张三.zip"): zipped({GbkName("迷宫\\走.c"): BLANK}),
            "作业/李四.zip": zipped({"迷宫.c": BLANK, "__MACOSX/._迷宫.c": "x"}),
        }
        pupils = {"张三": "作业/张三.zip/迷宫/走.c", "李四": "作业/李四.zip/迷宫.c"}
        for locale in ["C", "C.UTF-8"]:
            self.assertEqual(self.found(files, env={**os.environ, "LC_ALL": locale}), pupils)
            self.assertFalse(self.skipped)

    def test_paths_links_and_sizes_cost_only_themselves(self):
        link = zipfile.ZipInfo("link.c")
        link.create_system, link.external_attr = 3, 0o120777 << 16
        deep = zipped({"a.c": BLANK})
        for _ in range(3):
            deep = zipped({"in.zip": deep})
        files = {
            "ann.c": BLANK,
            "../out.c": BLANK,
            str(self.folder / "out.c"): BLANK,
            link: "ann.c",
            "huge.c": " " * (5 << 20),
            "deep.zip": deep,
            "torn.zip": deep[:40],
        }
        self.assertEqual(self.found(files), {"ann": "ann.c"})
        self.assertEqual(len(self.skipped), len(files) - 1)
        self.assertEqual(self.names(), ["class.zip", "maze.txt"])

    def test_what_holds_no_class_is_refused(self):
        self.hand_in({"essay.pdf": "x"})
        self.refused("No pupil’s work", "mark", "shortest", "class")
        self.refused("maze.txt: It is not a ZIP", "mark", "shortest", "maze.txt")
        self.refused("no such folder", "mark", "shortest", "missing")


class Programs(Marking):
    def test_rows_groups_and_files(self):
        renamed = "// Mine.\n" + NEVER_LEFT.replace("dc", "across")
        self.hand_in({"=1+1.c": RIGHT, "bo.c": NEVER_LEFT, "张三.c": renamed, "cy.c": "int main("})
        # Cairo itself leaks a block whenever it embeds a Chinese font.
        self.write("leaks.supp", "leak:libfontconfig.so\nleak:libcairo.so\n")
        env = {**os.environ, "LSAN_OPTIONS": f"suppressions={self.folder / 'leaks.supp'}"}
        rows = self.mark("-o", "marks.csv", "--feedback", "pages.pdf", "--show-fixes", env=env)
        self.assertEqual((rows["=1+1"]["verdict"], rows["=1+1"]["passed"]), ("passed", 20))
        self.assertEqual((rows["cy"]["verdict"], rows["cy"]["passed"]), ("not-built", 0))
        self.assertEqual((rows["bo"]["line"], rows["张三"]["line"]), (3, 4))
        self.assertEqual((rows["bo"]["mistake"], rows["bo"]["cases"]), ("missing-move", 20))
        self.assertEqual(self.groups()[0], ("The move (0, -1) is never tried.", ["bo", "张三"]))
        self.assertEqual(self.read("class/bo.c"), NEVER_LEFT)

        table = list(csv.reader(io.StringIO(self.read("marks.csv"))))
        self.assertEqual(self.read("marks.csv")[0], "\ufeff")
        self.assertEqual([row[0] for row in table[1:]], ["'=1+1", "bo", "cy", "张三"])
        self.assertEqual(table[2][2:6], ["Wrong answer", str(rows["bo"]["passed"]), "20", "3"])
        if not shutil.which("pdftotext"):
            self.skipTest("needs pdftotext")
        text = subprocess.check_output(["pdftotext", "pages.pdf", "-"], cwd=self.folder, text=True)
        pages = text.split("\f")[:-1]
        self.assertEqual(len(pages), 4)
        for words in ["Line 3", "is never tried", "{1, 0, -1, 0}", "Your output", "right output"]:
            self.assertIn(words, pages[1])

    def test_every_case_is_counted_whatever_the_failure(self):
        slips = {"wrong": 'puts("7777")', "crashes": "return 3", "hangs": "for (;;)"}
        slips["floods"] = 'for (;;) puts("................................................")'
        for name, slip in slips.items():
            odd = change(RIGHT, ("  r = read();\n", f"  if (n % 2) {slip};\n  r = read();\n"))
            self.hand_in({name + ".c": odd})
        rows = self.mark("--no-fixes", "--time-limit", "0.4")
        self.assertEqual(
            [rows[name]["verdict"] for name in slips],
            ["wrong-answer", "crash", "time-limit", "output-limit"],
        )
        passed = [rows[name]["passed"] for name in slips]
        self.assertEqual(passed, passed[:1] * len(slips))
        self.assertTrue(3 < passed[0] < 17, passed)

    def test_python_is_counted_as_it_runs_alone(self):
        """Quick runs have a short stack, and no files."""
        source = (PROGRAMS / "shortest.py.in").read_text("utf-8")
        wrong = change(source, ("    print(search", "    print(n % 2 * 7777 + search"))
        wrong = change(wrong, ("threading.Thread(target=main).start()", "main()"))
        deep = (
            "import sys\nsys.setrecursionlimit(9000)\ndef down(n): n and down(n - 1)\ndown(5000)\n"
        )
        files = 'import sys\nsys.stdout = open("maze.out", "w")\n'
        files += wrong.replace("open(0)", 'open("maze.in")')
        pupils = {"plain": wrong, "deep": deep + wrong, "files": files}
        self.hand_in({f"{name}/maze.py": text for name, text in pupils.items()})
        passed = {row["passed"] for row in self.mark("--no-fixes").values()}
        self.assertEqual(len(passed), 1, passed)
        self.assertTrue(3 < min(passed) < 17, passed)

    def test_a_contests_files_and_a_pupils_own_header(self):
        self.hand_in(
            {
                "source/ann/maze/maze.c": '#include "a.h"\n'
                + change(RIGHT, ("n = read();", FILES)),
                "source/ann/maze/a.h": "int unused;\n",
                "source/bo/maze.c": change(NEVER_LEFT, ("n = read();", FILES)),
            }
        )
        rows = self.mark()
        self.assertEqual((rows["ann"]["verdict"], rows["bo"]["line"]), ("passed", 3))

    @posix_only
    def test_nothing_is_held_against_a_program_that_cannot_be_judged(self):
        """On Windows a compiler is found with no PATH."""
        self.hand_in({"ann.c": RIGHT})
        row = self.mark(env={**os.environ, "PATH": str(self.folder)})["ann"]
        self.assertEqual((row["verdict"], row["passed"], self.groups()), ("error", None, []))

    def test_a_pupils_file_is_never_written(self):
        self.hand_in({"ann.c": BLANK})
        self.cli("mark", "shortest", "class", *QUICK, "-o", "class/ann.c", status=2)
        self.assertEqual(self.read("class/ann.c"), BLANK)

    @posix_only
    def test_stopping_keeps_what_is_done(self):
        self.hand_in({"ann.c": BLANK, "bo.c": "int main(void) { for (;;); }"})
        command = [CLI, "mark", "shortest", "class", *QUICK, "--time-limit", "600", "-o", "m.csv"]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        with subprocess.Popen(command, cwd=self.folder, text=True, **pipes) as process:
            self.assertIn("Does not compile", process.stdout.readline())
            process.send_signal(signal.SIGINT)
            process.communicate()
        verdicts = [row[2] for row in csv.reader(io.StringIO(self.read("m.csv")))]
        self.assertEqual(verdicts[1:], ["Does not compile", "Not marked"])


def answered(name, answers, handout=HANDOUT):
    lines = "".join(f"answer distances bfs {answer}\n" for answer in answers)
    return handout.replace("gridwalk 2", "gridwalk 3").replace("end", f"pupil {name}\n{lines}end")


class Exercises(Marking):
    def test_answers_are_marked_afresh_against_the_handout(self):
        slip = [*ANSWERS[:3], "1,3 2", ANSWERS[3]]
        self.write("handout.gridwalk", HANDOUT)
        self.hand_in(
            {
                "1.gridwalk": answered("Ann", ANSWERS),
                "2.gridwalk": answered("张三", slip),
                "3.gridwalk": answered("Cy", slip[:-1]),
                "4.gridwalk": answered("Di", ANSWERS, HANDOUT.replace(".#.", "...")),
                "5.gridwalk": HANDOUT,
            }
        )
        self.report = self.json("mark", "handout.gridwalk", "class")
        self.assertEqual(
            [(row["name"], row["verdict"], row["passed"]) for row in self.report["students"]],
            [
                ("Ann", "passed", 4),
                ("张三", "wrong-answer", 3),
                ("Cy", "unfinished", 3),
                ("Di", "other-grid", None),
                ("5", "no-answers", None),
            ],
        )
        why, names = self.groups()[0]
        self.assertIn("(1, 3)", why)
        self.assertEqual(names, ["张三", "Cy"])

    def test_answers_survive_a_save_and_bad_ones_are_refused(self):
        self.write("a.gridwalk", answered("Ann  Lee", ["hint", "2,1 1.5"]))
        self.cli("convert", "a.gridwalk", "b.gridwalk")
        lines = "pupil Ann  Lee\nanswer distances bfs hint\nanswer distances bfs 2,1 1.5\n"
        self.assertIn(lines, self.read("b.gridwalk"))
        for answer, cause in [("3,1", "ROW,COLUMN"), ("1,1 nan", "NUMBER")]:
            self.write("a.gridwalk", answered("Ann", [answer]))
            self.refused(cause, "solve", "a.gridwalk")


if __name__ == "__main__":
    unittest.main()

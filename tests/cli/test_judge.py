"""judge and check. The kinds of mistake and of misbehaviour are tested in tests/judge."""

import json
import os
import signal
import subprocess
import sys
import time
import unittest
from pathlib import Path

from harness import CLI, IS_POSIX, Case, posix_only

BUILT = Path(os.environ["G_TEST_BUILDDIR"]).absolute() / "judge"
SOLVER, UNRULY = BUILT / "solver", BUILT / "unruly"
PATIENT = "--time-limit=120"
ECHO = [sys.executable, "-c", "import sys; print(*sys.argv[1:])"]
CRASH = "signal 11 (SIGSEGV" if IS_POSIX else "access violation"


class Judge(Case):
    def test_every_problem(self):
        for problem, given, answer in [
            ("knight", "2 3 1 1", "0    -1   -1   \n-1   -1   1    \n"),
            ("fill", "3\n0 1 0\n1 0 1\n0 1 0\n", "0 1 0 \n1 2 1 \n0 1 0 \n"),
            ("p1332", "3 4 2 2\n1 1\n3 4\n2 2\n3 3\n", "2\n1\n"),
            ("shortest", "1 3\n0 1 0\n1 1 1 3\n", "-1\n"),
            ("route", "2 2\n0 1\n0 0\n1 1 2 2\n", "2\n2,2\n2,1\n"),
            ("count-paths", "3 3 1\n1 1 3 3\n2 2\n", "2\n"),
            ("labyrinth", "2 2\nA#\n.B\n", "YES\n2\nDR\n"),
            ("CSES1192", "1 3\n.#.\n", "2\n"),
        ]:
            self.write("in", given)
            self.assertEqual(self.out("judge", problem, "in"), answer)
            self.assertEqual(self.out("judge", problem, stdin=given), answer)

    def test_past_the_judges_limits(self):
        self.assertEqual(len(self.out("judge", "knight", stdin="500 500 1 1").split()), 250000)

    def test_refusals(self):
        self.refused("“gridwalk-cli problems” lists them", "judge", "P1000")
        self.refused("did you mean LC1091?", "judge", "1091")
        self.refused("standard input:1:5: ", "judge", "knight", stdin="3 3 4 1")
        self.refused("ends before row 2, column 2", "judge", "fill", stdin="2\n0 0\n0")
        self.refused("none: Cannot read", "judge", "fill", "none")


class Check(Case):
    def test_right_program(self):
        output = self.out(
            "check", "route", PATIENT, "--cases=9", "--save=in", "--", SOLVER, "route"
        )
        self.assertIn("Passed\nThe program was right on all 9 cases", output)
        self.assertNotIn("in", self.names())

    def test_wrong_program(self):
        program = ["--", SOLVER, "shortest", "start-is-goal"]
        self.assertEqual(
            self.out("check", "shortest", PATIENT, "--save=in", *program, status=1).split("\n\n")[
                1:
            ],
            [
                "Smallest failing input found (1 × 1):\n1 1\n0\n1 1 1 1",
                "Expected output:\n0",
                "Actual output:\nNo Way!\n",
            ],
        )
        self.assertEqual(self.out("judge", "shortest", "in"), "0\n")

    def test_json(self):
        program = ["--", SOLVER, "shortest", "start-is-goal,unreachable"]
        report = json.loads(
            self.out("check", "shortest", "--json", "--save=in", *program, status=1)
        )
        self.assertEqual(report["verdict"], "wrong-answer")
        self.assertEqual([failure["expected"] for failure in report["failures"]], ["0\n", "-1\n"])
        self.assertEqual((report["input"], report["actual"]), (self.read("in"), "No Way!\n"))
        self.assertIn("It also fails", self.out("check", "shortest", *program, status=1))

        report = json.loads(self.out("check", "shortest", "--json", "--cases=3", *program[:-1]))
        self.assertEqual(
            [report[key] for key in ["verdict", "cases", "warnings", "failures", "input"]],
            ["passed", 3, [], [], None],
        )

    def test_arguments_reach_the_program_untouched(self):
        words = ["--cases", "$HOME; *", "--", "-h"]
        output = self.out("check", "rooms", PATIENT, "--", *ECHO, *words, status=1)
        self.assertIn("Actual output:\n" + " ".join(words), output)

    def test_seed(self):
        def inputs(seed):
            self.write("log", "")
            script = (
                "import subprocess, sys; given = sys.stdin.buffer.read(); "
                "open('log', 'ab').write(given); subprocess.run(sys.argv[1:], input=given)"
            )
            program = [sys.executable, "-c", script, CLI, "judge", "rooms"]
            self.cli("check", "rooms", PATIENT, "--cases=4", seed, "--", *program)
            return self.read("log")

        self.assertEqual(inputs("--seed=5"), inputs("--seed=5"))
        self.assertNotEqual(inputs("--seed=5"), inputs("--seed=6"))

    def test_verdicts(self):
        for habit, limit, text in [
            ("crash", PATIENT, CRASH),
            ("flood", PATIENT, "Output limit exceeded\n"),
            ("garble", PATIENT, "not UTF-8"),
            ("chatter", "--time-limit=0.1", "Time limit exceeded\nThe program was still running"),
        ]:
            output = self.out("check", "knight", limit, "--", UNRULY, habit, status=1)
            self.assertIn(text, output)
            self.assertNotIn("\x1b", output)
            self.assertLess(len(output), 2000)

    def test_source(self):
        self.write("a.c", "int a[9];\nint main(int n, char **v) {\n  return a[n << 28];\n}\n")
        output = self.out("check", "knight", PATIENT, "--source=a.c", status=1)
        self.assertIn("on line 3.\n\nThat line:\nreturn a[n << 28];", output)
        self.write("a.c", "int main(void) { return missing; }\n")
        self.refused("program.c:1:", "check", "knight", "--source=a.c")

    def test_progress_bar(self):
        shown = self.on_terminal("check", "fill", PATIENT, "--cases=3", "--", SOLVER, "fill")[1]
        self.assertIn("Case 1 of 3", shown)

    def test_refusals(self):
        self.refused("There is no program “./none”", "check", "knight", "--", "./none")
        self.refused("There is no program “none.c”", "check", "knight", "--source=none.c")
        self.refused("not an executable", "check", "knight", "--", "./maze.txt")
        self.refused("Name one program", "check", "knight")
        self.refused("Name one program", "check", "knight", "--source=a.c", "--", *ECHO)
        self.refused("--cases takes", "check", "knight", "--cases=0", "--", *ECHO)

    def test_report_survives_a_failed_save(self):
        done = self.cli("check", "knight", PATIENT, "--save=none/in", "--", *ECHO, status=2)
        self.assertIn("Wrong answer", done.stdout)
        self.assertIn("none/in: Cannot save", done.stderr)

    @posix_only
    def test_signals_end_the_programs_children(self):
        for ending in [signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT]:
            self.write("lock", "")
            with subprocess.Popen(
                [CLI, "check", "knight", PATIENT, "--", UNRULY, "hang", "lock"],
                cwd=self.folder,
                preexec_fn=lambda ending=ending: signal.signal(ending, signal.SIG_DFL),
            ) as process:
                self.wait_until(lambda: self.read("lock"))
                process.send_signal(ending)
            self.assertEqual(process.returncode, -ending)
            self.wait_until(self.is_unlocked)

    def is_unlocked(self):
        import fcntl

        with open(self.folder / "lock") as file:
            try:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                return False
        return True

    def wait_until(self, condition):
        for _ in range(3000):
            if condition():
                return
            time.sleep(0.01)
        self.fail("It never happened")


if __name__ == "__main__":
    unittest.main()

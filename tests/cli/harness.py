"""Runs gridwalk-cli as a user would, in a scratch folder."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

CLI = os.path.abspath(os.environ["GRIDWALK_CLI"])
IS_POSIX = os.name == "posix"
posix_only = unittest.skipUnless(IS_POSIX, "needs POSIX")

# The shortest path has 4 moves; trying right first leads the long way round, in 6.
MAZE = "S..\n.#.\n...\n.G#\n..#\n"
RING = ".....\n.###.\n.#.#.\n.###.\n"


def empty(side):
    return ("." * side + "\n") * side


class Case(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.write("maze.txt", MAZE)

    def write(self, name, text):
        (self.folder / name).write_bytes(text.encode())

    def read(self, name):
        return (self.folder / name).read_text(encoding="utf-8")

    def names(self):
        return sorted(path.name for path in self.folder.iterdir())

    def cli(self, *arguments, status=0, stdin="", **options):
        options.setdefault("stdout", subprocess.PIPE)
        options.setdefault("stderr", subprocess.PIPE)
        done = subprocess.run(
            [CLI, *arguments], input=stdin, encoding="utf-8", cwd=self.folder, **options
        )
        self.assertEqual(done.returncode, status, f"{arguments}\n{done.stdout}\n{done.stderr}")
        return done

    def out(self, *arguments, **options):
        return self.cli(*arguments, **options).stdout

    def json(self, *arguments, **options):
        return json.loads(self.out(*arguments, "--json", **options))

    def refused(self, cause, *arguments, **options):
        """It exits with 2, names the cause, prints no answer and leaves no file."""
        before = self.names()
        done = self.cli(*arguments, status=2, **options)
        self.assertIn(cause, done.stderr)
        self.assertFalse(done.stdout)
        self.assertEqual(self.names(), before)

    def on_terminal(self, *arguments):
        """Returns standard output, and what a terminal on standard error was sent."""
        if not IS_POSIX:
            self.skipTest("needs a pseudo-terminal")
        screen, terminal = os.openpty()
        shown = b""
        with subprocess.Popen(
            [CLI, *arguments],
            cwd=self.folder,
            env={**os.environ, "TERM": "xterm"},
            stdout=subprocess.PIPE,
            stderr=terminal,
            encoding="utf-8",
        ) as process:
            os.close(terminal)
            try:
                while block := os.read(screen, 4096):
                    shown += block
            except OSError:  # Linux ends a terminal's output with EIO.
                pass
            os.close(screen)
            output = process.stdout.read()
        self.assertEqual(process.returncode, 0, shown)
        return output, shown.decode()

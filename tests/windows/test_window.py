"""Drives the installed window under Wine, with X input alone. Runs on Linux, in headless.sh.

Nothing can be read from the window but its title, so each step is known by that or by a file.
"""

import os
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

PROGRAM = Path(os.environ["GRIDWALK_INSTALLED"], "gridwalk.exe")
USERS = Path(os.environ["WINEPREFIX"], "drive_c/users")
PATIENCE = 120
MAZE = "gridwalk 1\nsize 3 3\npanes 1\ncells\nS..\n...\n..G\nend\n"
# It is wrong when there is no path, or when the way is not straight.
CARELESS = """#include <stdio.h>
#include <stdlib.h>
int n, m, a, b, c, d;
int main(void) {
  scanf("%d%d", &n, &m);
  for (int i = 0; i < n * m; i++) scanf("%d", &a);
  scanf("%d%d%d%d", &a, &b, &c, &d);
  printf("%d", abs(a - c) + abs(b - d));
}
"""
FOR_LINUX = "GDK_BACKEND GDK_DEBUG GSETTINGS_BACKEND DBUS_SESSION_BUS_ADDRESS GIO_USE_VFS".split()


def until(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, f"Timed out waiting for {what}"
        time.sleep(0.2)
    return found


def xdotool(*words):
    done = subprocess.run(["xdotool", *map(str, words)], capture_output=True, text=True)
    return done.stdout.split()


def find(title):
    return xdotool("search", "--onlyvisible", "--name", title)


def focus(title):
    window = until(lambda: find(title), f"a window called {title}")[-1]
    xdotool("windowactivate", "--sync", window, "sleep", 2)
    return window


def stop_wine():
    subprocess.run(["wineserver", "-k"])
    subprocess.run(["wineserver", "-w"], check=True)


class Window(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="我的 迷宫")
        self.addCleanup(folder.cleanup)
        self.addCleanup(stop_wine)
        self.folder = Path(folder.name)
        self.maze = self.folder / "迷宫 1.gridwalk"
        self.maze.write_text(MAZE)

    def start(self, *arguments):
        environment = {name: text for name, text in os.environ.items() if name not in FOR_LINUX}
        process = subprocess.Popen(["wine", PROGRAM, *arguments], env=environment, cwd=self.folder)
        self.addCleanup(process.wait)
        self.addCleanup(stop_wine)

    def choose(self, title, name):
        focus(title)
        xdotool("key", "ctrl+a", "type", name)
        xdotool("sleep", 1, "key", "Return")

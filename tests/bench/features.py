"""features.py BUILD [PART…]: times each feature through the command line and the window.

It needs a display. The parts are algorithms, rules, readers and the languages.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import knights

BUILD = Path(sys.argv[1]).absolute()
CLI = BUILD / "src/app/cli/gridwalk-cli"
ROUNDS = 3
PUPILS = 8
PATIENCE = 120  # seconds


def clock(*command, statuses=(0,)):
    began = time.monotonic()
    done = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)
    assert done.returncode in statuses, (command, done.stderr)
    return time.monotonic() - began


def ask(*words):
    print(*words, sep="\t", file=window.stdin, flush=True)
    return [float(seconds) for seconds in window.stdout.readline().split()]


def medians(measure):
    """A first round warms the caches."""
    rounds = [measure() for _ in range(1 + ROUNDS)][1:]
    return [statistics.median(column) for column in zip(*rounds, strict=True)]


def time_file(path):
    algorithm = path.stem.split("--")[2]
    solve = [CLI, "solve", path, "--algorithm", algorithm, "--no-path"]
    return medians(lambda: [clock(*solve, statuses=(0, 1)), *ask("open", path)])


def time_files(part):
    folder = Path(part).absolute()
    folder.mkdir()
    environment = {**os.environ, "BENCH_INPUTS": str(folder)}
    subprocess.run(BUILD / "tests/bench" / part, env=environment, capture_output=True, check=True)
    print(f"{part}: side, and milliseconds to the answer in the command line and in the window")
    inputs = {}
    for path in folder.glob("*--*"):
        name, side, _ = path.stem.split("--")
        inputs.setdefault(name, {})[int(side)] = path
    for name, sizes in sorted(inputs.items()):
        print(f"  {name:18}", end="")
        for side, path in sorted(sizes.items()):
            print(f"{side:8}²", *(f"{1e3 * seconds:6.0f}" for seconds in time_file(path)), end="")
        print(flush=True)


def edit(name, text):
    """Each is in a new folder, so that the window takes it for another program."""
    path = Path(tempfile.mkdtemp(dir=".")).absolute() / name
    path.write_text(text)
    return path


def time_programs(language):
    name, right, builder = knights.RIGHT[language]
    wrong = knights.lose_a_move(right)
    for number in range(PUPILS):
        path = Path(language, f"pupil{number}", name)
        path.parent.mkdir(parents=True)
        comment = "#" if language == "Python" else "//"
        path.write_text(f"{wrong if number % 2 else right}{comment} {number}\n")

    def measure():
        first, passed, _, _ = ask("check", "knight", edit(name, right))
        _, verdict, replay, fix = ask("check", "knight", edit(name, wrong))
        return clock(*builder, edit(name, right)), first, passed, verdict, replay, fix

    built, *times = medians(measure)
    titles = ["no failure so far", "passed", "wrong answer", "its replay", "its fix"]
    print(f"{language}: seconds in the window, and their share of building alone, {built:.2f}")
    for title, seconds in zip(titles, times, strict=True):
        print(f"  {title:18} {seconds:6.2f} {seconds / built:6.2f}")
    (marked,) = ask("mark", "knight", Path(language).absolute())
    command = clock(CLI, "mark", "knight", language, "--no-fixes")
    print(f"  {f'mark {PUPILS}':18} {marked:6.2f}; {command:.2f} in the command line", flush=True)


with tempfile.TemporaryDirectory() as scratch:
    os.chdir(scratch)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(BUILD / "tests/gui/bench-features", **pipes) as window:
        for part in sys.argv[2:] or ["algorithms", "rules", "readers", *knights.RIGHT]:
            (time_programs if part in knights.RIGHT else time_files)(part)

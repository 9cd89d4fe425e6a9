"""Reads a judge's input strictly, line by line, and asserts that it is well formed."""

import json
import os
import subprocess


def dump(problem, count, side):
    """The inputs of a check with their answers, and the problem's file."""
    command = [os.environ["DUMP_INPUTS"], problem, str(count), str(side)]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    *parts, file = done.stdout.split("\f")
    return list(zip(parts[::2], parts[1::2], strict=True)), file


class Reader:
    def __init__(self, text):
        assert text.endswith("\n")
        self.lines = text.split("\n")[:-1]

    def line(self):
        return self.lines.pop(0)

    def blank(self):
        assert not self.lines or self.line() == ""

    def ints(self, count, least=-(10**9), most=10**9):
        numbers = [int(word) for word in self.line().split(" ")]
        assert len(numbers) == count and all(least <= number <= most for number in numbers)
        return numbers

    def grid(self, rows, columns, symbols, once="", spaced=False):
        lines = [self.line().split(" ") if spaced else self.line() for _ in range(rows)]
        return check_grid(lines, columns, symbols, once)

    def matrix(self, rows, columns, least, most):
        return [self.ints(columns, least, most) for _ in range(rows)]

    def cells(self, rows, columns, count=1, origin=1, more=0):
        """A line of cells, and then `more` numbers. They are returned from 0."""
        numbers = self.ints(2 * count + more)
        cells = [(numbers[i] - origin, numbers[i + 1] - origin) for i in range(0, 2 * count, 2)]
        assert all(0 <= row < rows and 0 <= column < columns for row, column in cells)
        return cells + numbers[2 * count :]

    def json(self):
        return json.loads(self.line())

    def cases(self, style):
        """Yields once for each case, and then asserts that nothing is left."""
        if style == "count":
            yield from range(*self.ints(1, 1))
        elif style == "one":
            yield
        else:
            while self.lines != ([] if style == "end" else [style]):
                yield
            self.lines = []
        assert not self.lines


def check_grid(lines, columns, symbols, once=""):
    cells = [cell for line in lines for cell in line]
    assert cells and all(len(line) == columns for line in lines)
    assert set(cells) <= set(symbols) | set(once)
    assert all(cells.count(symbol) == 1 for symbol in once)
    return lines

"""Learns the layouts of problems outside the catalogue, each from one model-made sample, and reads
the inputs that come of it as that problem's statement would. With -v it prints the rates."""

# ruff: noqa: E501

import pathlib
import string
import subprocess
import sys
import tempfile
import unittest

from reading import Reader, check_grid, dump

LOWER, UPPER, DIGITS = string.ascii_lowercase, string.ascii_uppercase, string.digits


def grid(symbols, once="", more=0, swapped=False, spaced=False, then=None):
    """Two sides and `more` numbers, a grid, and then(reader, rows, columns, *numbers)."""

    def read(reader):
        numbers = reader.ints(2 + more, 0)
        rows, columns = numbers[1::-1] if swapped else numbers[:2]
        reader.grid(rows, columns, symbols, once, spaced)
        if then:
            then(reader, rows, columns, *numbers[2:])

    return read


def square(symbols, once="", more=0, spaced=False, then=None):
    def read(reader):
        side, *numbers = reader.ints(1 + more, 0)
        reader.grid(side, side, symbols, once, spaced)
        if then:
            then(reader, side, side, *numbers)

    return read


def board(then, more=0, sides=2):
    def read(reader):
        numbers = reader.ints(sides + more, 0)
        then(reader, numbers[0], numbers[sides - 1], *numbers[sides:])

    return read


def numbers(least, most):
    return [str(number) for number in range(least, most + 1)]


def lone(*counts, origin=1, more=0):
    return lambda r, rows, columns, *_: [r.cells(rows, columns, n, origin, more) for n in counts]


def listed(count=1, origin=1, more=0, swapped=False):
    """As many lines as the last number of the header says, or else a line of its own."""

    def read(reader, rows, columns, *header):
        sides = (columns, rows) if swapped else (rows, columns)
        for _ in range(header[-1] if header else reader.ints(1, 0)[0]):
            reader.cells(*sides, count, origin, more)

    return read


def both(first, second):
    return lambda *arguments: (first(*arguments), second(*arguments))


def floors(order, symbols, once="", gap=False, spaced=False, more=0, count=None):
    def read(reader):
        sides = {"f": count} | dict(zip(order, reader.ints(len(order) + more, 1), strict=False))
        lines = []
        for floor in range(sides["f"]):
            if gap and floor:
                reader.blank()
            lines += reader.grid(sides["r"], sides["c"], [*symbols, *once], spaced=spaced)
        check_grid(lines, sides["c"], symbols, once)
        if gap == "after":
            reader.blank()

    return read


def ends_first(symbols, origin=1):
    def read(reader):
        rows, columns = reader.ints(2, 1)
        reader.cells(rows, columns, 2, origin)
        reader.grid(rows, columns, symbols)

    return read


def leetcode(symbols, once="", cells=0, plain=0):
    def read(reader):
        lines = reader.json()
        check_grid(lines, len(lines[0]), symbols, once)
        for row, column in (reader.json() for _ in range(cells)):
            assert 0 <= row < len(lines) and 0 <= column < len(lines[0])
        assert all(isinstance(reader.json(), int) for _ in range(plain))

    return read


def flood_fill(reader):
    lines, row, column, _ = (reader.json() for _ in range(4))
    assert 0 <= row < len(lines) and 0 <= column < len(lines[0])


def never(reader):
    raise AssertionError


# The problem whose layout it is, the sample with "/" for a line break, its cases, and one case.
LAYOUTS = [
    ("BOJ 1012", "2/5 3 3/0 0/4 2/1 1/4 6 2/3 5/0 2", "count", board(listed(origin=0), 1)),
    ("BOJ 7569", "4 3 2/0 0 0 0/0 -1 0 0/0 0 0 1/0 0 0 0/1 0 -1 0/0 0 0 -1", "one", floors("crf", numbers(-1, 1), spaced=True)),
    ("BOJ 5427", "2/4 3/####/#*@./####/5 4/##.##/#*.*#/#.@.#/#####", "count", grid("#.*", "@", swapped=True)),
    ("BOJ 4963", "3 2/1 0 1/0 1 0/2 3/0 0/1 1/0 1/0 0", "0 0", grid("01", swapped=True, spaced=True)),
    ("BOJ 2468", "4/6 8 2 6/3 2 3 4/6 7 3 3/7 2 5 9", "one", square(numbers(1, 100), spaced=True)),
    ("BOJ 3055", "4 5/D.*../...../..X../X.S..", "one", grid(".*X", "DS")),
    ("BOJ 14442", "5 4 2/0100/1110/1000/0111/0000", "one", grid("01", more=1)),
    ("BOJ 1261", "4 3/0111/1101/1010", "one", grid("01", swapped=True)),
    ("BOJ 1987", "3 5/CAABD/ADCBE/FHGAC", "one", grid(UPPER)),
    ("BOJ 1743", "3 4 5/3 2/2 2/3 1/2 3/1 4", "one", board(listed(), 1)),
    ("BOJ 14502", "4 5/2 0 0 0 1/0 0 1 0 2/0 1 1 0 0/0 0 0 0 0", "one", grid("012", spaced=True)),
    ("BOJ 14940", "3 5/2 1 1 1 1/1 0 1 0 1/1 1 1 0 1", "one", grid("01", "2", spaced=True)),
    ("BOJ 1194", "3 7/a.0.A.1/#.###.#/..b.B.1", "one", grid(".#1abAB", "0")),
    ("BOJ 13460", "5 6/######/#..B.#/#.#..#/#RO..#/######", "one", grid(".#", "RBO")),
    ("HDU 1010", "3 4 5/S.X./..X./...D/4 4 6/S.X./..X./..XD/..../0 0 0", "0 0 0", grid(".X", "SD", more=1)),
    ("HDU 1242", "4 6/#.###./#.a#r./#..x../.#..x.", "end", grid(".#xr", "a")),
    ("HDU 1253", "1/2 3 4 20/0 1 1 1/0 0 1 1/0 1 1 1/1 1 1 1/1 0 0 1/0 1 1 0", "count", floors("frc", "01", spaced=True, more=1)),
    ("HDU 2102", "1/3 5 14/S*#*./.#.../****.//..*.P/#.*../***..", "count", floors("rc", ".*#", "SP", True, more=1, count=2)),
    ("HDU 1072", "2/3 3/2 1 1/1 1 0/1 1 3/3 5/2 1 0 1 1/1 0 4 1 1/1 1 1 4 3", "count", grid("014", "23", spaced=True)),
    ("POJ 1915", "2/8/0 0/7 0/30/0 0/12 25", "count", board(lone(1, 1, origin=0), sides=1)),
    ("POJ 3620", "3 4 4/3 2/2 2/3 1/1 4", "one", board(listed(), 1)),
    ("POJ 1321", "2 1/#./.#/4 4/...#/..#./.#../#.../-1 -1", "-1 -1", square(".#", more=1)),
    ("Luogu P1238", "3 4/1 0 1 1/1 1 1 0/0 1 1 1/1 1/3 4", "one", grid("01", spaced=True, then=lone(1, 1))),
    ("Luogu P1002", "6 6 3 3", "one", board(lambda r, n, m, x, y: (x <= n and y <= m) or never(r), 2)),
    ("Luogu P3956", "5 5/1 1 0/1 2 0/2 2 1/3 3 1/5 5 0", "one", board(listed(more=1), 1, sides=1)),
    ("Luogu P1649", "4/. x A ./. . . ./B x . x/. . . .", "one", square(".x", "AB", spaced=True)),
    ("Luogu P2802", "3 4/2 1 1 4/1 0 1 1/1 1 0 3", "one", grid("014", "23", spaced=True)),
    ("OpenJudge 1818", "5 3/..#../.@..#/#..../0 0", "0 0", grid(".#", "@", swapped=True)),
    ("OpenJudge 1792", "2/3/.##/..#/#../0 0 2 2/4/..../###./..#./..../0 1 3 0", "count", square(".#", then=lone(2, origin=0))),
    ("AtCoder ABC151 D", "3 5/...#./.#.#./.#...", "one", grid(".#")),
    ("AtCoder ABC184 E", "3 6/S.b.b./a.#..#/.#a..G", "one", grid(".#" + LOWER, "SG")),
    ("AtCoder ABC170 F", "3 5 2/3 2 3 4/...../.@..@/..@..", "one", lambda r: (lambda n, m, _: (r.cells(n, m, 2), r.grid(n, m, ".@")))(*r.ints(3, 1))),
    ("AtCoder ABC168 grid", "3 4/1 1 3 4/..#./#.../.#..", "one", ends_first(".#")),
    ("Codeforces 598D", "5 6 3/******/*..*.*/******/*....*/******/2 2/2 5/4 3", "one", grid(".*", more=1, then=listed())),
    ("Codeforces 540C", "4 6/X...XX/...XX./.X..X./....../1 6/2 2", "one", grid(".X", then=lone(1, 1))),
    ("Codeforces 877D", "3 4 4/..../###./..../1 1 3 1", "one", grid(".#", more=1, then=lone(2))),
    ("UVa 10653", "6 7/2/0 1 2/3 2 4 5/0 0/5 6/0 0", "0 0", never),
    ("UVa 439", "e2 e4/a1 b2/b2 c3", "end", never),
    ("LeetCode 733", "image = [[1,1,1],[1,1,0],[1,0,1]], sr = 1, sc = 1, color = 2", "one", flood_fill),
    ("LeetCode 1631", "heights = [[1,2,2,9],[3,8,2,4],[5,3,5,7]]", "one", leetcode(range(1, 10**6))),
    ("LeetCode 490", "maze = [[0,0,1,0,0],[0,0,0,0,0],[0,0,0,1,0],[1,1,0,1,1]], start = [0,4], destination = [3,2]", "one", leetcode([0, 1], cells=2)),
    ("LeetCode 1730", '[["X","X","X","X","X"],["X","*","O","O","X"],["X","O","O","#","X"],["X","X","X","X","X"]]', "one", leetcode("XO#", "*")),
    ("BOJ 6593", "2 3 4/S.../.##./.#..//####/##../##.E//1 2 3/S##/#E#//0 0 0", "0 0 0", floors("frc", ".#", "SE", "after")),
    ("BOJ 1600", "1/5 4/0 0 0 0 0/1 0 0 1 0/0 0 1 0 0/0 1 0 0 0", "one", lambda r: (r.ints(1, 0), grid("01", swapped=True, spaced=True)(r))),
    ("BOJ 2573", "5 7/0 0 0 0 0 0 0/0 2 4 5 3 0 0/0 3 0 2 5 2 0/0 7 6 2 4 0 0/0 0 0 0 0 0 0", "one", grid(numbers(0, 10), spaced=True)),
    ("BOJ 2589", "4 7/WLLWWWL/LLLWLLL/LWLWLWW/WLLWLWW", "one", grid("WL")),
    ("BOJ 16236", "4/4 3 2 1/0 0 0 0/0 0 9 0/1 2 3 4", "one", square(numbers(0, 6), "9", spaced=True)),
    ("BOJ 16234", "3 5 10/10 15 20/20 30 25/40 22 10", "one", square(numbers(0, 100), more=2, spaced=True)),
    ("BOJ 14503", "4 5/1 2 0/1 1 1 1 1/1 0 0 0 1/1 0 1 0 1/1 1 1 1 1", "one", lambda r: (lambda n, m: (r.cells(n, m, 1, 0, 1), r.matrix(n, m, 0, 1)))(*r.ints(2, 1))),
    ("BOJ 18405", "3 3/1 0 2/0 0 0/3 0 0/2 3 2", "one", square("0123", more=1, spaced=True, then=lambda r, n, *_: (lambda _, x, y: 1 <= min(x, y) and max(x, y) <= n or never(r))(*r.ints(3, 0)))),
    ("BOJ 16948", "7/6 6 0 1", "one", board(lone(2, origin=0), sides=1)),
    ("BOJ 11967", "3 5/1 1 1 2/2 1 2 2/1 1 1 3/2 3 3 1/1 3 2 1", "one", board(listed(2), 1, sides=1)),
    ("BOJ 4485", "3/5 5 4/3 9 1/3 2 7/4/3 7 2 0/2 8 0 9/1 2 1 8/9 8 9 2/0", "0", square(DIGITS, spaced=True)),
    ("BOJ 21736", "3 5/OOOPO/OIOOX/OOOXP", "one", grid("OXP", "I")),
    ("BOJ 6087", "5 4/...../.*..C/.C*../..*..", "one", grid(".*C", swapped=True)),
    ("HDU 1175", "3 4/1 2 3 4/0 0 0 0/4 3 2 1/3/1 1 3 4/1 1 2 4/2 1 2 4/0 0", "0 0", grid(DIGITS, spaced=True, then=listed(2))),
    ("HDU 1728", "2/4 5/...**/*.**./...../*..../1 1 1 1 3/3 4/...*/*.../..../2 4 3 1 1", "count", grid(".*", then=lambda r, n, m: (lambda _, a, b, c, d: 1 <= min(a, b, c, d) and max(a, c) <= m and max(b, d) <= n or never(r))(*r.ints(5, 0)))),
    ("HDU 1026", "3 6/.XX.1./..X.2./2...X./2 5/.XX.1/..X..", "end", grid(".X123456789")),
    ("POJ 3083", "2/5 4/#####/#...#/#.#.#/#S#E#/6 3/######/S....E/######", "count", grid(".#", "SE", swapped=True)),
    ("POJ 3009", "2 1/3 2/5 3/1 0 0 2 1/1 1 0 0 0/0 0 0 3 1/0 0", "0 0", grid("01", "23", swapped=True, spaced=True)),
    ("POJ 2195", "2 3/.m./H../3 5/HH..m/...../mm..H/0 0", "0 0", grid(".mH")),
    ("Luogu P1126", "4 5/0 0 0 0 0/0 0 1 0 0/0 0 0 0 0/0 0 0 0 0/1 1 3 4 S", "one", grid("01", spaced=True, then=lambda r, n, m: (lambda a, b, c, d, e: e in "NESW" and 0 <= min(map(int, (a, b, c, d))) and max(int(a), int(c)) <= n and max(int(b), int(d)) <= m or never(r))(*r.line().split()))),
    ("Luogu P1747", "12 16/18 10", "one", lambda r: (r.ints(2, 1, 20), r.ints(2, 1, 20))),
    ("Luogu P1535", "4 5 6/...*./...*./...../...../1 3 1 5", "one", grid(".*", more=1, then=lone(2))),
    ("Luogu P1331", "4 8/.....#.#/##.....#/##.....#/#.......", "one", grid(".#")),
    ("AtCoder ABC348 D", "4 4/S.../#..#/#.../..#T/4/1 1 3/1 3 5/3 2 1/2 3 1", "one", grid(".#", "ST", then=listed(more=1))),
    ("AtCoder ABC339 D", "5/....#/#..#./.P.../..P../....#", "one", lambda r: "".join(r.grid(*r.ints(1, 1) * 2, ".#P")).count("P") == 2 or never(r)),
    ("AtCoder ABC317 E", "4 7/....Sv./.>...../>..<.#</^G....>", "one", grid(".#<>^v", "SG")),
    ("Codeforces 1063B", "4 5/3 2/1 2/...../.***./...**/*....", "one", lambda r: (lambda n, m: (r.cells(n, m), r.ints(2, 0), r.grid(n, m, ".*")))(*r.ints(2, 1))),
    ("Codeforces 35C", "3 4/2/1 1/3 3", "one", board(listed())),
    ("LeetCode 1162", "grid = [[1,0,1],[0,0,0],[1,0,1]]", "one", leetcode([0, 1])),
    ("LeetCode 980", "[[1,0,0,0],[0,0,0,0],[0,0,2,-1]]", "one", leetcode([0, -1], [1, 2])),
    # These were written after the learner's rules.
    ("BOJ 1303", "5 4/WBWWW/WWWWW/BBBBB/BBBWW", "one", grid("WB", swapped=True)),
    ("BOJ 1520", "3 4/50 45 37 32/35 50 40 20/30 30 25 17", "one", grid(numbers(1, 10000), spaced=True)),
    ("BOJ 2146", "5/1 1 0 0 1/1 0 0 0 1/0 0 0 0 0/0 0 1 1 0/0 0 1 1 0", "one", square("01", spaced=True)),
    ("BOJ 2636", "5 6/0 0 0 0 0 0/0 1 1 0 0 0/0 1 1 1 1 0/0 0 1 1 0 0/0 0 0 0 0 0", "one", grid("01", spaced=True)),
    ("BOJ 3184", "5 6/...#../.##v#./#v.#.#/#.o#.#/.###o#", "one", grid(".#ov")),
    ("BOJ 3197", "4 7/..XXX.L/.XXXX../XXX..XX/L.XX...", "one", lambda r: "".join(r.grid(*r.ints(2, 1), ".XL")).count("L") == 2 or never(r)),
    ("BOJ 4991", "6 4/....../.o..*./..x.../.*..*./5 3/.x.../ox.*./.x.../0 0", "0 0", grid(".*x", "o", swapped=True)),
    ("BOJ 16933", "3 5 2/01000/11101/10000", "one", grid("01", more=1)),
    ("BOJ 17836", "4 5 16/0 0 0 0 1/0 1 1 0 2/1 1 1 0 1/0 0 0 0 0", "one", grid("01", "2", more=1, spaced=True)),
    ("BOJ 17086", "5 4/0 0 1 0/0 0 0 0/1 0 0 0/0 0 0 0/0 0 0 1", "one", grid("01", spaced=True)),
    ("BOJ 18404", "5 3/2 4/3 2/3 5/4 5", "one", board(both(lone(1), listed()), 1, sides=1)),
    ("BOJ 2665", "5/11100/11010/10011/11101/01001", "one", square("01")),
    ("HDU 1180", "4 5/**..T/**.*./..|../S.*-.", "end", grid(".*|-", "ST")),
    ("HDU 1429", "3 7 17/@A.B..*/a*.*.*./b..*^../3 5 9/@A.*./a*.B./b..*^", "end", grid(".*abAB", "@^", more=1)),
    ("HDU 1254", "1/4 5/0 3 0 0 0/1 0 1 4 0/0 0 1 0 0/1 0 2 0 0", "count", grid("01", "234", spaced=True)),
    ("POJ 2157", "3 4/S.X./a.XG/..A./2 5/S.Xa./.A..G/0 0", "0 0", grid(".XaA", "SG")),
    ("POJ 1562", "3 5/*@*@*/**@**/*@*@*/1 8/@@****@*/0 0", "0 0", grid("*@")),
    ("POJ 3026", "2/6 4/######/#A#A##/#S..A#/######/5 4/#####/#AA.#/#.S.#/#####", "count", grid(".#A", "S", swapped=True)),
    ("Luogu P1363", "5 4/##.#/##S#/#..#/#.##/#..#/3 4/##.#/#S.#/#.##", "end", grid(".#", "S")),
    ("Luogu P2298", "4 6/.....d/.##.#./.#..#./m.#...", "one", grid(".#", "dm")),
    ("Luogu P3395", "2/2/1 1/2 2/3/3 3/3 2/3 1/1 2", "count", lambda r: (lambda n: [r.cells(n, n) for _ in range(2 * n - 2)])(*r.ints(1, 1))),
    ("Luogu P1514", "2 5/9 1 5 4 3/8 7 6 1 2", "one", grid(numbers(0, 10**4), spaced=True)),
    ("AtCoder ABC276 E", "4 5/...../#.#../.S.../.##..", "one", grid(".#", "S")),
    ("AtCoder ABC311 D", "5 6/######/#....#/#.#..#/#..#.#/######", "one", grid(".#")),
    ("AtCoder ABC383 C", "4 5 2/H.#../..#.H/#..../..H#.", "one", grid(".#H", more=1)),
    ("AtCoder ABC246 E", "5/1 3/3 5/....#/...#./...../.#.../#....", "one", lambda r: (lambda n: (r.cells(n, n), r.cells(n, n), r.grid(n, n, ".#")))(*r.ints(1, 1))),
    ("Codeforces 1365D", "2/2 3/G#./B../3 3/#B./#../GG.", "count", grid(".#GB")),
    ("Codeforces 377A", "3 4 2/#..#/..#./#...", "one", grid(".#", more=1)),
    ("LeetCode 934", "grid = [[0,1,0],[0,0,0],[0,0,1]]", "one", leetcode([0, 1])),
    ("LeetCode 1368", "grid = [[1,1,1,1],[2,2,2,2],[1,3,1,4]]", "one", leetcode([1, 2, 3, 4])),
]  # fmt: skip

# The manual names these kinds.
UNLEARNT = {"UVa 10653", "UVa 439", "BOJ 18405", "Luogu P1126", "Luogu P3395"}


def is_well_formed(text, cases, read):
    try:
        reader = Reader(text)
        for _ in reader.cases(cases):
            read(reader)
    except (AssertionError, IndexError, ValueError, TypeError):
        return False
    return True


def measure(sample, cases, read):
    """The share of a check's inputs that are well formed; None if the sample is refused."""
    with tempfile.TemporaryDirectory() as folder:
        path = pathlib.Path(folder, "sample.in")
        path.write_text(sample.replace("/", "\n") + "\n")
        try:
            inputs, file = dump(str(path), 100, 1000)
        except subprocess.CalledProcessError:
            return None, ""
    return sum(is_well_formed(text, cases, read) for text, _ in inputs) / len(inputs), file


class Learning(unittest.TestCase):
    def test_layouts(self):
        for name, *layout in LAYOUTS:
            share, file = measure(*layout)
            if "-v" in sys.argv:
                print(name, share, "" if share == 1 else file.replace("\n", " "))
            with self.subTest(name):
                self.assertEqual(share == 1, name not in UNLEARNT, file)


if __name__ == "__main__":
    unittest.main()

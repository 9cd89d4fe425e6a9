"""A right answer to `labyrinth`, as a student would write it."""

from collections import deque

MOVES = {"R": (0, 1), "D": (1, 0), "L": (0, -1), "U": (-1, 0)}


def find_path(grid: list[list[str]]) -> str | None:
    waiting = deque((row, line.index("A")) for row, line in enumerate(grid) if "A" in line)
    while waiting:
        from_row, from_column = waiting.popleft()
        for letter, (down, across) in MOVES.items():
            row, column = from_row + down, from_column + across
            if 0 <= row < len(grid) and 0 <= column < len(grid[0]) and grid[row][column] in ".B":
                is_goal = grid[row][column] == "B"
                grid[row][column] = letter
                if is_goal:
                    return trace(grid, row, column)
                waiting.append((row, column))
    return None


def trace(grid: list[list[str]], row: int, column: int) -> str:
    letters = []
    while grid[row][column] != "A":
        letters.append(grid[row][column])
        down, across = MOVES[letters[-1]]
        row, column = row - down, column - across
    return "".join(reversed(letters))


rows = int(input().split()[0])
path = find_path([list(input()) for _ in range(rows)])
print("NO" if path is None else f"YES\n{len(path)}\n{path}")

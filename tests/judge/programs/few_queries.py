"""Solves "nearest" with room for only 5 answers."""

import sys

numbers = [int(token) for token in sys.stdin.read().split()]
cells = [numbers[i : i + 2] for i in range(4, len(numbers), 2)]
starts, queries = cells[: numbers[2]], cells[numbers[2] :]
answers = [0] * 5
for index, (row, column) in enumerate(queries):
    answers[index] = min(abs(row - r) + abs(column - c) for r, c in starts)
print(*answers[: len(queries)])

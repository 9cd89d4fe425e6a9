"""Runs SciPy or OpenCV for python.c, on the grid that comes on standard input.

Each "run" line is answered with its seconds, and any other with the answer, as doubles.
"""

import sys
import time

import cv2
import numpy as np
from scipy.sparse import csgraph, csr_matrix


def timed(function):
    began = time.process_time()
    value = function()
    return time.process_time() - began, value


class Bfs:
    """SciPy's breadth-first order and parents. Building the graph is not timed."""

    def __init__(self, walls, start):
        index = np.arange(walls.size, dtype=np.int32).reshape(walls.shape)
        across = ~walls[:, :-1] & ~walls[:, 1:]
        down = ~walls[:-1] & ~walls[1:]
        first = np.concatenate([index[:, :-1][across], index[:-1][down]])
        second = np.concatenate([index[:, 1:][across], index[1:][down]])
        ends = (np.concatenate([first, second]), np.concatenate([second, first]))
        self.graph = csr_matrix((np.ones(2 * first.size), ends), shape=(walls.size, walls.size))
        self.start = start

    def run(self):
        seconds, self.found = timed(lambda: csgraph.breadth_first_order(self.graph, self.start))
        return seconds

    def answer(self):
        order, parents = self.found
        distances = [-1] * parents.size
        distances[self.start] = 0
        for cell, parent in zip(order[1:].tolist(), parents[order[1:]].tolist()):
            distances[cell] = distances[parent] + 1
        return np.array(distances)


class Fill:
    """The quicker of OpenCV's flood and its labelling, on the grid inside a frame of floor.

    Neither is timed for framing the grid, or for turning its output into the answer.
    """

    def __init__(self, walls, _start):
        cv2.setNumThreads(1)
        self.walls = walls
        self.floor = np.pad(~walls, 1, constant_values=True).astype(np.uint8)
        self.labels = np.zeros(self.floor.shape, np.int32)

    def run(self):
        self.flooded = self.floor.copy()
        flooding, _ = timed(lambda: cv2.floodFill(self.flooded, None, (0, 0), 0, flags=4))
        labelling, _ = timed(lambda: cv2.connectedComponents(self.floor, self.labels, 4))
        return min(flooding, labelling)

    def answer(self):
        enclosed = self.flooded == 1
        if not np.array_equal(enclosed, (self.labels != self.labels[0, 0]) & (self.floor == 1)):
            sys.exit("OpenCV's two answers differ")
        return self.walls + 2 * enclosed[1:-1, 1:-1]


def reply(values):
    sys.stdout.buffer.write(np.asarray(values, np.float64).tobytes())
    sys.stdout.buffer.flush()


def main():
    requests = sys.stdin.buffer
    algorithm, *numbers = requests.readline().split()
    rows, columns, start = map(int, numbers)
    cells = np.frombuffer(requests.read(rows * columns), np.uint8).reshape(rows, columns)
    peer = {b"bfs": Bfs, b"fill": Fill}[algorithm](cells & 1 == 1, start)
    while requests.readline() == b"run\n":
        reply(peer.run())
    reply(peer.answer())


main()

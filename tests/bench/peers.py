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
        for cell, parent in zip(order[1:].tolist(), parents[order[1:]].tolist(), strict=True):
            distances[cell] = distances[parent] + 1
        return np.array(distances)


class Fill:
    """OpenCV on the grid inside a frame of floor. Framing and reading the output are untimed."""

    def __init__(self, walls, _start):
        cv2.setNumThreads(1)
        self.walls = walls
        self.floor = np.pad(~walls, 1, constant_values=True).astype(np.uint8)
        self.labels = np.zeros(self.floor.shape, np.int32)

    def answer(self):
        return self.walls + 2 * self.find_enclosed()[1:-1, 1:-1]


class Flood(Fill):
    """Finds the enclosed cells, but not their regions."""

    def run(self):
        self.dry = self.floor.copy()
        return timed(lambda: cv2.floodFill(self.dry, None, (0, 0), 0, flags=4))[0]

    def find_enclosed(self):
        return self.dry == 1


class Labels(Fill):
    def run(self):
        return timed(lambda: cv2.connectedComponents(self.floor, self.labels, 4))[0]

    def find_enclosed(self):
        return (self.labels != self.labels[0, 0]) & (self.floor == 1)


def reply(values):
    sys.stdout.buffer.write(np.asarray(values, np.float64).tobytes())
    sys.stdout.buffer.flush()


def main():
    requests = sys.stdin.buffer
    job, *numbers = requests.readline().split()
    rows, columns, start = map(int, numbers)
    cells = np.frombuffer(requests.read(rows * columns), np.uint8).reshape(rows, columns)
    peer = {b"bfs": Bfs, b"flood": Flood, b"labels": Labels}[job](cells & 1 == 1, start)
    while requests.readline() == b"run\n":
        reply(peer.run())
    reply(peer.answer())


main()

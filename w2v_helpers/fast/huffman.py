"""The Huffman tree of hierarchical softmax, in which common words are near the root.

Each of the V words is a leaf. Each of the V - 1 inner nodes has a row of the output table, and asks
one yes/no question: which way? A word's probability is the product of the answers along its path.
"""

from typing import NamedTuple

import numpy as np

from .compiling import compiled, first_call

# Every path starts with a few of the last nodes to be made. Threads would queue to write to their
# rows, so each thread learns these for itself.
TOP = 63


class Paths(NamedTuple):
    """Every word's way down from the root. Word i has the steps starts[i] to starts[i + 1]."""

    starts: np.ndarray  # (V + 1,)
    nodes: np.ndarray  # the inner node at which each step is taken
    bits: np.ndarray  # which way it goes, 0 or 1

    def code(self, word: int) -> str:
        """A word's Huffman code, such as "0110"."""
        return "".join(map(str, self.bits[self.starts[word] : self.starts[word + 1]]))


def huffman_paths(counts: np.ndarray) -> Paths:
    """The paths that are shortest on average, for words with these counts (V,)."""
    V = len(counts)
    root = 2 * V - 2  # the words are 0 to V - 1, and the inner nodes follow
    weights = np.concatenate([counts, np.zeros(V - 1)])
    parent, bit, depth = (np.zeros(root + 1, np.int64) for _ in range(3))
    first_call(_join, weights, np.argsort(counts, kind="stable"), parent, bit, depth)

    starts = np.concatenate([[0], np.cumsum(depth[:V])])
    paths = Paths(starts, np.empty(starts[-1], np.int32), np.empty(starts[-1], np.int8))
    here, step = np.arange(V), starts[1:] - 1
    while (below := here != root).any():  # all the words climb together, last step first
        here, step = here[below], step[below]
        paths.nodes[step], paths.bits[step] = parent[here] - V, bit[here]
        here, step = parent[here], step - 1
    return paths


@compiled
def _join(
    weights: np.ndarray, words: np.ndarray, parent: np.ndarray, bit: np.ndarray, depth: np.ndarray
) -> None:
    """Join the two lightest trees under a new node, until one tree is left.

    `words` is sorted by weight and new nodes get ever heavier, so the lightest tree is always
    either the next word or the next node.
    """
    V = len(words)
    next_word, next_node = 0, V
    for node in range(V, len(weights)):
        for side in range(2):
            if next_word < V and (
                next_node == node or weights[words[next_word]] <= weights[next_node]
            ):
                child, next_word = words[next_word], next_word + 1
            else:
                child, next_node = next_node, next_node + 1
            parent[child], bit[child] = node, side
            weights[node] += weights[child]
    for child in range(len(weights) - 2, -1, -1):
        depth[child] = depth[parent[child]] + 1

"""This module says which rows each update of a stochastic run sees."""

import math
import threading
from typing import NamedTuple

import numpy as np

from gdviz.core.base.arrays import Indices


class _EpochOrder(NamedTuple):
    """An _EpochOrder is one value, so that no thread can see one epoch with the rows of another."""

    epoch: int
    rows: Indices


class Batches:
    """Batches deal m rows out to the steps, `size` at a time. An epoch's last batch may be smaller."""

    def __init__(self, m: int, size: int, shuffle: bool, seed: int) -> None:
        self.m = m
        self.size = size
        self.shuffle = shuffle
        self.seed = seed
        self.per_epoch = math.ceil(m / size)
        # NumPy promises that RandomState's stream never changes, so a saved run replays anywhere.
        self._random = np.random.RandomState(0)
        self._shuffling = threading.Lock()  # An export and the window may ask about different epochs.
        self._latest = _EpochOrder(epoch=-1, rows=np.arange(m))

    def rows(self, step: int) -> Indices:
        """Return the rows of the update that leaves this step."""
        epoch, batch = divmod(step, self.per_epoch)
        order = self._latest
        if self.shuffle and epoch != order.epoch:
            with self._shuffling:
                self._random.seed([self.seed, epoch])
                order = _EpochOrder(epoch, self._random.permutation(self.m))
            self._latest = order
        return order.rows[batch * self.size : (batch + 1) * self.size]

    def rows_seen(self, steps: Indices) -> Indices:
        """Count the rows that have been read on the way to each of these steps."""
        epochs, batches = np.divmod(steps, self.per_epoch)
        return np.asarray(epochs * self.m + batches * self.size)

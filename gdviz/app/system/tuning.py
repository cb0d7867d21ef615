"""This module changes settings of the whole process, so it is not for a program that only hosts gdviz."""

import gc

from threadpoolctl import threadpool_limits


def favour_the_window() -> None:
    """Set the garbage collector and NumPy's threads so that frames come evenly."""
    gc.freeze()  # Looking for garbage in all of Qt and NumPy would stall a frame now and then.
    gc.enable()
    threadpool_limits(1)  # While another core is busy, NumPy's own threads wait for each other.

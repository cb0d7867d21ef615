"""Settings of the whole process that keep frames even. They are not for a process that hosts gdviz."""

import gc

from threadpoolctl import threadpool_limits


def favour_the_window() -> None:
    gc.freeze()  # sweeping all of Qt and numpy would stall a frame now and then
    gc.enable()
    threadpool_limits(1)  # while another core is busy, NumPy's own threads wait for each other

"""For work that cannot be cut into slices short enough to fit between two frames."""

from concurrent.futures import ThreadPoolExecutor

# Its work must change nothing that is in use.
in_background = ThreadPoolExecutor(max_workers=1).submit

"""Playback and the scrubber go through a run of any length: step by step at first, then ever faster."""

import math

SINGLE_STEPS = 20
STEPS_PER_SECOND = 4.0
LONGEST_RUSH = 16.0  # All the steps after the single ones take at most so many seconds.
SINGLE_SECONDS = SINGLE_STEPS / STEPS_PER_SECOND
SLOWEST_RATE = 1.5 / SINGLE_SECONDS  # The rush begins at least half as fast again as the single steps.


class Pacing:
    """A Pacing says at what time playback reaches each step, up to the end of a run."""

    def __init__(self, end: int) -> None:
        self.end = end
        # After the single steps, the step number grows by a fixed factor each second.
        growth = math.log(max(end, SINGLE_STEPS) / SINGLE_STEPS)
        self._rate = max(growth / LONGEST_RUSH, SLOWEST_RATE)
        self.duration = self.time_of(end)

    def time_of(self, step: float) -> float:
        if step <= SINGLE_STEPS:
            return step / STEPS_PER_SECOND
        return SINGLE_SECONDS + math.log(step / SINGLE_STEPS) / self._rate

    def step_at(self, seconds: float) -> float:
        if seconds >= self.duration:
            return self.end
        if seconds <= SINGLE_SECONDS:
            return seconds * STEPS_PER_SECOND
        return SINGLE_STEPS * math.exp((seconds - SINGLE_SECONDS) * self._rate)

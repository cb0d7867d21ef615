"""How playback and the scrubber move through a run of any length: one by one at first, then ever faster."""

import math

SINGLE_STEPS = 20
STEPS_PER_SECOND = 4.0
LONGEST_RUSH = 16.0  # seconds for all the steps after the single ones


class Pacing:
    def __init__(self, end: int) -> None:
        self.end = end
        # After the single steps, the step number grows by a fixed factor each second.
        growth = math.log(max(end, SINGLE_STEPS) / SINGLE_STEPS)
        self._rate = max(growth / LONGEST_RUSH, STEPS_PER_SECOND / SINGLE_STEPS * 1.5)
        self.duration = self.time_of(end)

    def time_of(self, step: float) -> float:
        if step <= SINGLE_STEPS:
            return step / STEPS_PER_SECOND
        return SINGLE_STEPS / STEPS_PER_SECOND + math.log(step / SINGLE_STEPS) / self._rate

    def step_at(self, seconds: float) -> float:
        if seconds >= self.duration:
            return self.end
        rush = seconds - SINGLE_STEPS / STEPS_PER_SECOND
        return seconds * STEPS_PER_SECOND if rush <= 0 else SINGLE_STEPS * math.exp(rush * self._rate)

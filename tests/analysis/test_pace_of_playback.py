"""Playback shows the first steps one by one, and soon reaches the end."""

import pytest

from gdviz.analysis.pacing import Pacing


@pytest.mark.parametrize("end", [5, 126, 10**8, 10**15])
def test_playback_starts_one_by_one_and_ends_well_within_a_minute(end):
    pacing = Pacing(end)
    shown = [int(pacing.step_at(frame / 60)) for frame in range(30 * 60)]
    assert set(range(min(end, 20))) <= set(shown) and shown[-1] == end and shown == sorted(shown)

"""The undo history keeps to its limits."""

from gdviz.app.state.history import MOST_BYTES, MOST_ENTRIES, History
from gdviz.app.state.origin import Origin
from gdviz.app.state.work import Work
from gdviz.lessons.page import Page
from gdviz.scene.generators import NoisyLine
from gdviz.scene.samples import sample_scene


def test_the_undo_stack_is_bounded_in_entries_and_in_bytes():
    history, houses = History(), sample_scene()
    for index in range(MOST_ENTRIES + 50):
        history.record(Work(Origin(None), Page(houses.with_run(seed=index))))
    assert len(history.past) == MOST_ENTRIES
    large = NoisyLine(m=1_000_000).data()
    for index in range(9):
        history.record(Work(Origin(None), Page(houses.with_fit(data=large.with_cells(0, {"x": index})))))
    assert sum(work.own_scene.scene.last_fit.data.values.nbytes for work in history.past[:-1]) <= MOST_BYTES

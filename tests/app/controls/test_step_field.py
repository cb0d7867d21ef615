"""The field for the step shows any step whole, and keeps its width while a run plays."""

import pytest


def shows_all_of(field):
    """Tell whether a click at either edge of a field would reach that end of its text."""
    middle_left = field.rect().center()
    middle_left.setX(0)
    middle_right = field.rect().center()
    middle_right.setX(field.width() - 8)
    reached = field.cursorPositionAt(middle_left), field.cursorPositionAt(middle_right)
    return reached == (0, len(field.text()))


@pytest.mark.parametrize("size", [(1024, 768), (1920, 1080)])
def test_a_long_step_is_shown_whole_and_can_be_typed_again(app, size):
    app.resize(*size)
    field = app.timeline.step
    for step in (444_444_444, 80_000_000_004, 999_999_999_999_999, 10**15):
        app.type(field, f"{step:,}")
        assert app.workspace.playhead.step == step
        assert field.text() == f"{step:,}" and shows_all_of(field)


def test_the_field_has_room_for_the_end_from_the_start(app):
    field = app.timeline.step
    usual = field.width()
    app.type(app.sidebar.alpha.field, "1e-14")
    at_start = field.geometry()
    app.press("End")
    assert app.workspace.playhead.step > 10**14 and shows_all_of(field) and field.geometry() == at_start
    app.press("Home")
    assert field.geometry() == at_start
    app.press("Ctrl+Z")
    assert field.width() == usual

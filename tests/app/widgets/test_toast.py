"""A message that floats over the panels can be read whole."""


def test_a_message_stays_whole_and_centred_when_the_window_and_its_text_grow(app):
    toast = app.window.toast
    app.resize(1024, 744)
    toast.say("Passed over: id (an id). Other usable columns: rooms, age, garden.")
    app.resize(1920, 1056)
    app.menu("View", "Larger text")
    assert toast.isVisible() and toast.height() >= toast.heightForWidth(toast.width())
    assert abs(toast.geometry().center().x() - app.window.width() / 2) <= 1

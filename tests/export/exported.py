"""These functions make a figure to export, and read what exports have written."""

import csv

from gdviz.export.figure import Figure
from gdviz.lessons.frames import open_page
from gdviz.lessons.page import Beat, Page
from gdviz.render.theme.colours import THEMES
from gdviz.scene.samples import sample_scene

ORANGE = THEMES["light"].runs[0]


def figure(panel=None):
    """Return the opening scene at step 3: all of it, or one bare panel."""
    page = Page(sample_scene().with_view(maximised=panel), (Beat(3),))
    return Figure(open_page(page).frame, "light", is_bare=panel is not None)


def texts_of(shown, size=(1920, 1080)):
    """Return each line of text in a figure. A moving layer knows those of the layers below it."""
    return [line.text for layer in shown.laid_out(size).moving for line in layer.written]


def key_in(folder):
    with (folder / "key.csv").open() as file:
        return list(csv.DictReader(file))

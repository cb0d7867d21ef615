"""This module catches a panel as it is painted, with what was drawn and written on it."""

import re

import numpy as np
import pytest

from gdviz.lessons.page import Page
from gdviz.render.canvas.shapes import Shapes
from gdviz.render.theme.colours import THEMES
from gdviz.scene.view import PanelName
from tests.app.driver import coloured

THEME = THEMES["light"]


def numbers_in(text):
    """Return the numbers that are printed in a text."""
    found = re.findall(r"(?<![\w.])−?\d[\d,]*\.?\d*", text.replace(", ", " "))
    return [float(each.replace("−", "-").replace(",", "")) for each in found]


class Picture:
    """A Picture is one panel as it is painted now."""

    def __init__(self, app, name):
        self.app, self.name, self.arrows, self.dashed = app, name, [], []
        arrow, line = Shapes.arrow, Shapes.line

        def note_line(canvas, points, colour, width, dashed=False):
            self.dashed += [np.array(points)] * dashed
            line(canvas, points, colour, width, dashed)

        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(Shapes, "arrow", lambda *how: (self.arrows.append(np.array(how[1:3])), arrow(*how)))
            patch.setattr(Shapes, "line", note_line)
            app.view(name).renderer.__init__(app.view(name).panel)  # It forgets its layers.
            app.window.main_area.refresh()
            self.pixels = app.pixels(app.view(name))
        self.texts = [each.text for each in app.view(name).renderer.moving.written]

    def at(self, *point):
        return self.app.pixel(self.name, *point)

    def has(self, colour, *point, pixel=None, within=1):
        """Tell whether this colour is painted at a point of the data, or at a pixel."""
        x, y = np.round(self.at(*point) if pixel is None else pixel).astype(int)
        return coloured(self.pixels[y - within : y + within + 1, x - within : x + within + 1], colour).any()

    def colour(self, *point):
        x, y = np.round(self.at(*point)).astype(int)
        return self.pixels[y, x, :3].astype(int)

    def text(self, beginning):
        (found,) = [text for text in self.texts if text.startswith(beginning)]
        return found

    def dashed_through(self, *points):
        """Tell whether one dashed line passes through all these points of the data."""

        def passes(ends, pixel):
            (dx, dy), (px, py) = ends[1] - ends[0], pixel - ends[0]
            return abs(dx * py - dy * px) < np.hypot(dx, dy)

        return any(all(passes(ends, self.at(*point)) for point in points) for ends in self.dashed)


def near(values, digits=4):
    """Return what equals these values once they are rounded to so many digits."""
    return pytest.approx(list(values), rel=0.6 * 10.0 ** (1 - digits), abs=1e-9)


def shown(app, panel, scene, beat):
    """Show one panel of a scene at a beat, and return its Picture."""
    app.window.keeper.start_from(Page(scene.with_view(panels=(PanelName(panel),)), (beat,)))
    app.wait_for(lambda: app.workspace.analysis.ready)
    return Picture(app, panel)

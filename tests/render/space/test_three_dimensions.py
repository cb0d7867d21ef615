"""On a plot with a third axis, the usual marks are projected, and dimmed where a surface hides them."""

import numpy as np
import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from gdviz.core.geometry.box import Box
from gdviz.marks.looks import BAD, THICK
from gdviz.marks.panel import Axis, Panel, Plot, ThirdAxis
from gdviz.marks.shapes import Line, Points
from gdviz.marks.space import SpaceAxes, Surface
from gdviz.render.renderer import Placement, Renderer
from gdviz.render.space.space import Space
from gdviz.render.theme.style import Style
from gdviz.scene.cameras import FROM_ABOVE, Angles
from tests.panels.frames import Case

pytestmark = pytest.mark.usefixtures("qapp")
STYLE, BOX = Style(em=20), Box(10, 30, -2, 2)
SIDE = np.linspace(-1, 1, 29)
BOWL = Surface(100 + 50 * (SIDE**2 + SIDE[:, None] ** 2))  # Its bottom is at (20, 0, 100).


class Drawing:
    """A Drawing is a picture of some marks, seen from some angles."""

    def __init__(self, angles, *marks):
        plot = Plot(Axis("size"), Axis("age"), BOX, third_axis=ThirdAxis("price", 100, 200, angles))
        panel = Panel(menu_title="", describe=str, plots=lambda *_: [plot], still=lambda *_: marks)
        self.renderer, self.image = Renderer(panel), QImage(700, 600, QImage.Format.Format_RGB32)
        self.image.fill(0)
        with QPainter(self.image) as painter:
            frame = Case(0).shown("surface").frame
            self.renderer.paint(painter, frame, Placement(STYLE, QRectF(self.image.rect())))

    def pixel(self, *point):
        return self.renderer.panes[0].pixels(np.array(point, dtype=float))

    def has_the_mark_at(self, *point):
        return self.image.pixelColor(*map(int, self.pixel(*point))) == QColor(STYLE.theme.bad)


def test_from_above_it_is_a_square_map_and_height_does_not_show():
    drawing = Drawing(FROM_ABOVE)
    corner = drawing.pixel(10, -2)
    right, down = drawing.pixel(30, 2) - corner
    assert right == pytest.approx(-down) and right > 300
    assert drawing.pixel(15, 1, 170) - corner == pytest.approx([right / 4, 0.75 * down])


def test_from_the_side_a_higher_point_is_straight_above_and_the_floor_is_below_both():
    drawing = Drawing(Angles(25, 30))
    floor, low, middle, high = (drawing.pixel(12, 1, *height) for height in ([], [100], [150], [200]))
    assert floor[0] == pytest.approx(high[0]) and floor[1] > low[1] > high[1]
    assert middle == pytest.approx((low + high) / 2)


@pytest.mark.parametrize(("elevation", "is_seen"), [(8, False), (55, True), (90, True)])
def test_the_bottom_of_a_bowl_hides_behind_its_wall(elevation, is_seen):
    line = Line(np.array([[19.0, 0, 100], [21, 0, 100]]), BAD, THICK)
    assert Drawing(Angles(0, elevation), BOWL, line).has_the_mark_at(20, 0, 100) == is_seen
    assert Drawing(Angles(0, elevation), line).has_the_mark_at(20, 0, 100)


def test_what_is_not_over_the_floor_is_left_out():
    beyond = np.array([[31.0, 0, 150], [33, 0, 150]])
    empty = Drawing(Angles()).image
    assert Drawing(Angles(), Points(beyond, 1, BAD), Line(beyond, BAD)).image == empty
    assert Drawing(Angles(), Points(beyond - [5, 0, 0], 1, BAD)).has_the_mark_at(26, 0, 150)


def test_each_axis_has_its_title_and_ticks_but_from_above_the_third_has_none():
    def texts(angles):
        return {line.text for line in Drawing(angles, SpaceAxes()).renderer.still.written}

    assert {"size", "20", "age", "0", "price", "200"} <= texts(Angles())
    assert {"size", "age"} <= texts(FROM_ABOVE) and not {"price", "200"} & texts(FROM_ABOVE)


def test_the_surface_panel_keeps_its_mesh_while_it_turns():
    shown = Case(0).shown("surface", is_turning=True)
    renderer, meshes = Renderer(shown.panel), []
    for azimuth in (0, 5, 10):
        renderer.show(shown.frame.but(angles=Angles(azimuth, 30)), Placement(STYLE, QRectF(0, 0, 700, 600)))
        meshes.append(renderer.panes[0].space.solid)
    assert meshes[0] is not None and meshes[0] is meshes[1] is meshes[2]


def test_an_axis_that_starts_at_the_floor_makes_heights_proportional():
    space = Space(QRectF(0, 0, 700, 600), 20, BOX, ThirdAxis("J", 0, 8, Angles(), starts_at_floor=True))
    floor = space.pixels(np.array([20.0, 0.0]))
    rises = floor[1] - space.pixels(np.array([[20.0, 0.0, cost] for cost in (0, 1, 4)]))[:, 1]
    assert rises / rises[1] == pytest.approx([0, 1, 4])

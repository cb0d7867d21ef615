"""A mesh's shades, what it hides, and the camera that sees it, all agree with plain geometry."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from gdviz.render.space.mesh import LIGHT, Mesh
from gdviz.render.space.viewpoint import FLOOR, TALLNESS, Viewpoint
from gdviz.scene.cameras import Angles


def mesh_of(height, cells=28):
    side = np.linspace(-0.5, 0.5, cells + 1)
    return Mesh(height(*np.meshgrid(side, side)))


def lifted(height, *places):
    return np.array([(x, y, height(x, y)) for x, y in places])


@pytest.mark.parametrize(("azimuth", "elevation"), [(0, 20), (35, 50), (200, 75)])
def test_the_camera_is_a_rotation_that_looks_along_the_line_to_the_eye(azimuth, elevation):
    view = Viewpoint(Angles(azimuth, elevation), width=100, height=1000)
    turn, tilt = np.radians([azimuth, elevation])
    to_eye = np.array([-np.sin(turn) * np.cos(tilt), -np.cos(turn) * np.cos(tilt), np.sin(tilt)])
    right = np.array([np.cos(turn), -np.sin(turn), 0])
    as_kept = np.array([right, np.cross(to_eye, right), to_eye]) / [1, 1, TALLNESS]
    pixels = view.project(as_kept) - view.project(np.zeros(3))
    stretch = 1.35 if elevation < 60 else 1.175  # The room is tall, and the camera may be halfway overhead.
    assert_allclose(pixels / pixels[0, 0], [[1, 0], [0, -stretch], [0, 0]], atol=1e-12)
    assert_allclose(view.depth(as_kept), [0, 0, -1], atol=1e-12)
    assert_allclose(view.towards_eye, as_kept[2])
    assert_allclose(view.project(np.array([0.2, 0.4])), view.project(np.array([0.2, 0.4, FLOOR])))


@pytest.mark.parametrize(
    ("azimuth", "elevation", "width", "filled"),
    [
        (45, 30, 100, (100, 133)),
        (45, 30, 900, (411.1, 300)),
        (30, 90, 100, (100, 100)),
        (30, 90, 900, (300, 300)),
    ],
)
def test_the_picture_is_centred_and_fills_its_room(azimuth, elevation, width, filled):
    corners = np.array([[x, y, z] for x in (-0.5, 0.5) for y in (-0.5, 0.5) for z in (FLOOR, 1)])
    pixels = Viewpoint(Angles(azimuth, elevation), width, 300).project(corners)
    assert_allclose([pixels.max(axis=0), -pixels.min(axis=0)], [np.array(filled) / 2] * 2, rtol=1e-3)


@pytest.mark.parametrize("cells", [28, 49])
def test_a_slope_is_meshed_with_its_heights_and_its_shade(cells):
    mesh = mesh_of(lambda x, y: x + 0.5, cells)
    assert (mesh.quads.shape, mesh.wires.shape) == ((cells**2, 4, 3), (16 * cells, 2, 3))
    for points in (mesh.quads, mesh.wires):
        assert_allclose(points[..., 2], points[..., 0] + 0.5, atol=1e-12)
    normal = np.array([-TALLNESS, 0, 1]) / np.hypot(TALLNESS, 1)
    assert_allclose(mesh.shadows, 1 - normal @ LIGHT)


def test_a_ridge_hides_its_far_side_and_has_a_silhouette_where_it_turns_away():
    def ridge(x, y):
        return 1 - 4 * y**2

    mesh, view = mesh_of(ridge), Viewpoint(Angles(0, 30), 100, 100)
    assert mesh.hides(lifted(ridge, (0, -0.4), (0, 0.05), (0, 0.4)), view).tolist() == [False, False, True]
    silhouette = mesh.silhouette(view).reshape(28, 28)
    assert silhouette[[0, -1]].all() and silhouette[:, [0, -1]].all()
    turning_point = np.tan(np.radians(30)) / (8 * TALLNESS)  # There the ridge's slope meets the eye.
    middles = mesh.quads[:, :, 1].mean(axis=1).reshape(28, 28)
    assert_allclose(middles[1:-1, 5][silhouette[1:-1, 5]], [turning_point] * 2, atol=1 / 28)


def test_a_hill_hides_only_what_lies_behind_it():
    def hill(x, y):
        return np.exp(-120 * ((x - 0.25) ** 2 + y**2))

    points = lifted(hill, (0.25, 0.3), (-0.25, 0.3))
    assert mesh_of(hill).hides(points, Viewpoint(Angles(0, 10), 100, 100)).tolist() == [True, False]


def test_a_level_sheet_covers_only_the_floor_that_is_seen_through_it():
    sheet, view = mesh_of(lambda x, y: 0 * x), Viewpoint(Angles(0, 45), 100, 100)
    edge = -0.5 - FLOOR * TALLNESS  # The line of sight from here just passes the near rim.
    floor = np.array([[0, edge - 0.05, FLOOR], [0, edge + 0.05, FLOOR]])
    assert sheet.covers(floor, view).tolist() == [False, True]

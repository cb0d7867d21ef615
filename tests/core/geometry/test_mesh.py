"""These tests check the surface of J, the paths on it and the camera, against plain geometry."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from gdviz.core.costs.function import Function
from gdviz.core.geometry.box import Box
from gdviz.core.geometry.contours import Plane
from gdviz.core.geometry.mesh import FLOOR, LIGHT, TALLNESS, SurfaceMesh, Viewpoint

BOX = Box(-1, 3, -2, 6)


def mesh_of(text, box=BOX, roughly=True):
    return SurfaceMesh(Plane(Function(text, 2.5), (0, 1), np.zeros(2)), box, roughly)


@pytest.mark.parametrize(("azimuth", "elevation"), [(0, 20), (35, 50), (200, 75)])
def test_the_camera_is_a_rotation_that_looks_along_the_line_to_the_eye(azimuth, elevation):
    view = Viewpoint(azimuth, elevation, width=100, height=1000)
    turn, tilt = np.radians([azimuth, elevation])
    to_eye = np.array([-np.sin(turn) * np.cos(tilt), -np.cos(turn) * np.cos(tilt), np.sin(tilt)])
    right = np.array([np.cos(turn), -np.sin(turn), 0])
    as_kept = np.array([right, np.cross(to_eye, right), to_eye]) / [1, 1, TALLNESS]
    pixels = view.project(as_kept) - view.project(np.zeros(3))
    assert_allclose(pixels / pixels[0, 0], [[1, 0], [0, -1], [0, 0]], atol=1e-12)
    assert_allclose(view.depth(as_kept), [0, 0, -1], atol=1e-12)
    assert_allclose(view.towards_eye, as_kept[2])
    assert_allclose(view.project_floor(np.array([0.2, 0.4])), view.project(np.array([0.2, 0.4, FLOOR])))


@pytest.mark.parametrize(
    ("azimuth", "elevation", "width", "filled"),
    [
        (45, 30, 100, (100, 98.5)),
        (45, 30, 900, (411.1, 300)),
        (30, 90, 100, (100, 100)),
        (30, 90, 900, (300, 300)),
    ],
)
def test_the_picture_is_centred_and_fills_its_room(azimuth, elevation, width, filled):
    corners = np.array([[x, y, z] for x in (-0.5, 0.5) for y in (-0.5, 0.5) for z in (FLOOR, 1)])
    pixels = Viewpoint(azimuth, elevation, width, 300).project(corners)
    assert_allclose([pixels.max(axis=0), -pixels.min(axis=0)], [np.array(filled) / 2] * 2, rtol=1e-3)


@pytest.mark.parametrize(("roughly", "cells"), [(True, 28), (False, 49)])
def test_a_slope_is_meshed_with_its_heights_and_its_shade(roughly, cells):
    mesh = mesh_of("x + 20 + 0*y", roughly=roughly)
    assert mesh.cost_range == (19, 23)
    assert (mesh.quads.shape, mesh.wires.shape) == ((cells**2, 4, 3), (16 * cells, 2, 3))
    for points in (mesh.quads, mesh.wires):
        assert_allclose(points[..., 2], points[..., 0] + 0.5, atol=1e-12)
    normal = np.array([-TALLNESS, 0, 1]) / np.hypot(TALLNESS, 1)
    assert_allclose(mesh.quad_shadows, 1 - normal @ LIGHT)


@pytest.mark.parametrize(("text", "low", "high"), [("x + 1.1 + 0*y", 0, 4.1), ("5 + 0*x*y", 5, 5 + 5e-9)])
def test_the_axis_of_j_takes_in_a_zero_that_is_near_and_always_has_a_height(text, low, high):
    assert mesh_of(text).cost_range == pytest.approx((low, high), rel=1e-12)


def test_a_draped_path_lies_on_the_surface_in_short_pieces():
    mesh = mesh_of("x^2 + y^2")
    points = np.array([[-1.0, 2], [3, 2], [3, 2], [3, 6]])
    steps, path = mesh.drape(np.array([0, 5, 6, 9]), points)
    assert steps.tolist() == [0, *[5] * 50, *[9] * 25]
    assert_allclose(np.linalg.norm(np.diff(path[:, :2], axis=0), axis=1), 0.02)
    assert_allclose(path, mesh.lift(BOX.centre + path[:, :2] * BOX.size))
    low, high = mesh.cost_range
    assert_allclose(low + path[[0, -1], 2] * (high - low), [5, 45])


def test_a_very_long_path_is_draped_in_longer_pieces():
    steps, _ = mesh_of("x + y").drape(np.arange(301), np.array([[-1.0, 0], [3, 0]] * 151)[:301])
    assert len(steps) == 1_501


def test_a_ridge_hides_its_far_side_and_has_an_outline_where_it_turns_away():
    mesh, view = mesh_of("-y^2 + 0*x", Box(-1, 1, -1, 1)), Viewpoint(0, 30, 100, 100)
    points = mesh.lift(np.array([[0, -0.8], [0, 0.1], [0, 0.8]]))
    assert mesh.visible(points, view).tolist() == [True, True, False]
    outline = mesh.outline(view).reshape(28, 28)
    assert outline[[0, -1]].all() and outline[:, [0, -1]].all()
    turning_point = np.tan(np.radians(30)) / (8 * TALLNESS)  # There the slope of z = 1 − 4y² meets the eye.
    middles = mesh.quads[:, :, 1].mean(axis=1).reshape(28, 28)
    assert_allclose(middles[1:-1, 5][outline[1:-1, 5]], [turning_point] * 2, atol=1 / 28)


def test_a_wall_hides_only_what_lies_behind_it():
    mesh = mesh_of("exp(-30*(x - 0.5)^2 - 30*y^2)", Box(-1, 1, -1, 1))
    points = mesh.lift(np.array([[0.5, 0.6], [-0.5, 0.6]]))
    assert mesh.visible(points, Viewpoint(0, 10, 100, 100)).tolist() == [False, True]

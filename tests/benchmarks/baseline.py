"""What a careful person would write with matplotlib: three panels, blitted, reusing its artists."""

from pathlib import Path

import numpy as np
from matplotlib.backends.backend_qtagg import FigureCanvasQTAgg
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure
from PySide6.QtCore import Qt

HOUSES = Path(__file__).parents[2] / "resources" / "data" / "ames50.csv"
STEPS = 300


class Baseline(FigureCanvasQTAgg):
    """Right steps; moving the pointer with a button down changes α."""

    def __init__(self, width, height):
        super().__init__(Figure(dpi=100 * height / 1080))
        self.resize(width, height)
        self.x, *_, self.y = np.loadtxt(HOUSES, delimiter=",", skiprows=1).T
        self.rows = np.column_stack([np.ones(50), (self.x - self.x.min()) / np.ptp(self.x)])
        self.step, self.frames, self.backgrounds = 0, 0, []
        self._descend(0.6)
        self.panels = self.figure.subplot_mosaic(
            [["data", "contour"], ["cost", "cost"]], height_ratios=[2, 1]
        )
        data, contour, cost = self.panels.values()
        data.scatter(self.x, self.y)
        data.plot([715, 3222], np.polyval(np.polyfit(self.x, self.y, 1), [715, 3222]), "--")
        data.set(xlabel="size", ylabel="price", title="Data and hypothesis", ylim=(0, 420))
        grid = np.stack(np.meshgrid(np.linspace(-450, 830, 100), np.linspace(-210, 690, 100)))
        heights = self._cost(np.moveaxis(grid, 0, -1))
        levels = np.geomspace(heights.min(), heights.max(), 12)
        contour.contourf(*grid, heights, levels, cmap="Blues")
        contour.clabel(contour.contour(*grid, heights, levels, linewidths=1), levels[::2])
        contour.set(xlabel="θ₀", ylabel="θ₁", title="Cost")
        cost.set(xlabel="step", ylabel="J", title="Cost by step", yscale="log")
        (self.path,), (self.curve,) = (
            contour.plot(*self.thetas.T, alpha=0.4),
            cost.plot(self.costs, alpha=0.4),
        )
        self.moving = {
            "residuals": data.add_collection(LineCollection([], linewidths=1)),
            "line": data.plot([], [], linewidth=3)[0],
            "equation": data.text(0.02, 0.95, "", transform=data.transAxes),
            "path": contour.plot([], [], "-o", linewidth=2, markevery=[-1])[0],
            "curve": cost.plot([], [], "-o", linewidth=2, markevery=[-1])[0],
            "readout": cost.text(0.5, 0.9, "", transform=cost.transAxes),
        }
        for artist in self.moving.values():
            artist.set_animated(True)
        self.mpl_connect("draw_event", self._after_full_draw)

    def keyPressEvent(self, event):
        self.step = (self.step + 1) % STEPS
        for background in self.backgrounds:
            self.restore_region(background)
        self._draw_moving()
        self.blit(self.figure.bbox)

    def mouseMoveEvent(self, event):
        if event.buttons() & Qt.MouseButton.LeftButton:
            self._descend(0.1 + event.position().x() / self.width())
            self.path.set_data(*self.thetas.T)
            self.curve.set_ydata(self.costs)
            self.draw()

    def _after_full_draw(self, _event):
        self.backgrounds = [self.copy_from_bbox(axes.bbox) for axes in self.panels.values()]
        self._draw_moving()

    def _draw_moving(self):
        self.frames += 1
        theta, seen, moving = self.thetas[self.step], slice(self.step + 1), self.moving
        ends = np.stack([np.column_stack([self.x, self.y]), np.column_stack([self.x, self.rows @ theta])], 1)
        moving["residuals"].set_segments(ends)
        moving["line"].set_data([715, 3222], [theta[0], theta.sum()])
        moving["equation"].set_text(f"h(x) = {theta[0]:.1f} + {theta[1]:.1f} x")
        moving["path"].set_data(*self.thetas[seen].T)
        moving["curve"].set_data(np.arange(self.step + 1), self.costs[seen])
        moving["readout"].set_text(f"Step {self.step}  J = {self.costs[self.step]:.1f}")
        for artist in moving.values():
            artist.axes.draw_artist(artist)

    def _cost(self, thetas):
        return np.mean((thetas @ self.rows.T - self.y) ** 2, axis=-1) / 2

    def _descend(self, alpha):
        thetas = [np.array([400.0, -100.0])]
        for _ in range(STEPS):
            thetas.append(thetas[-1] - alpha * self.rows.T @ (self.rows @ thetas[-1] - self.y) / 50)
        self.thetas = np.array(thetas)
        self.costs = self._cost(self.thetas)

"""The classics are well-known functions to descend, which gdviz lists by their formulas."""

from dataclasses import dataclass

from gdviz.i18n import phrase


@dataclass(frozen=True)
class Classic:
    """A Classic has a start and an α that show why its function is well known."""

    title: str
    start: tuple[float, ...]
    alpha: float


CLASSICS = {
    "0.1*x^2 + 2*y^2": Classic(phrase("A narrow valley"), (-4.0, -2.0), 0.4),
    "(1 - x)^2 + 100*(y - x^2)^2": Classic(phrase("Rosenbrock's banana"), (-1.2, 1.0), 0.001),
    "(x^2 + y - 11)^2 + (x + y^2 - 7)^2": Classic(phrase("Himmelblau's four minima"), (-0.5, -4.0), 0.005),
    "x^2 - y^2": Classic(phrase("A saddle"), (-2.0, 0.01), 0.1),
    "x^4 - 3*x^2 + x": Classic(phrase("Two valleys, one variable"), (2.0,), 0.02),
}

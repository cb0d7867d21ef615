"""Linear and logarithmic scales, and round ticks for them."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from gdviz.core.base.arrays import TINY, Array, quietly
from gdviz.core.geometry.box import Box
from gdviz.text.numbers import brief, number, power_of_ten

Ticks = list[tuple[float, str]]  # a position on the scale, and its label


class Linear:
    smallest_step = 0.0

    def forward(self, values: Array) -> Array:
        return values

    def backward(self, position: float) -> float:
        return position

    def ticks(self, low: float, high: float, most: float) -> Ticks:
        rough = max((high - low) / max(most, 1.5), self.smallest_step, TINY)
        decade = 10.0 ** math.floor(math.log10(rough))
        steps = [
            decade * factor for factor in (10, 5, 2, 1, 0.5, 0.2) if decade * factor >= self.smallest_step
        ]
        roomy = [step for step in steps if step >= rough * 0.999]
        for step in steps[max(len(roomy) - 1, 0) :]:
            multiples = range(math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9) + 1)
            if len(multiples) >= 2:  # one tick gives no scale
                break
        digits = min(len(str(max(map(abs, multiples), default=1))) + 1, 15)
        return [(k * step, brief(k * step, digits)) for k in multiples]


class Count(Linear):
    smallest_step = 1.0


class Logarithmic(Linear):
    def forward(self, values: Array) -> Array:
        with quietly():
            return np.log10(np.maximum(values, TINY))

    def backward(self, position: float) -> float:
        return float(10.0 ** min(position, 308))

    def ticks(self, low: float, high: float, most: float) -> Ticks:
        if high - low < 0.75:
            ticks = Linear().ticks(self.backward(low), self.backward(high), max(most * 0.7, 2))
            return [(math.log10(value), label) for value, label in ticks if value > 0]
        powers = [round(position) for position, _ in Count().ticks(low, high, max(most, 2.5))]
        if (high - low) * 2.2 > most and len(powers) >= 2:
            return [(power, _power(power)) for power in powers]
        factors = (1, 2, 5) if high - low < 1.1 else (1, 3)
        values = [f * 10.0**p for p in range(math.floor(low), min(math.ceil(high), 307) + 1) for f in factors]
        return [(math.log10(v), brief(v, 2)) for v in values if v and low <= math.log10(v) <= high]


class LogarithmicCount(Linear):
    """log(1 + k), which has room for step 0."""

    def forward(self, values: Array) -> Array:
        return np.log10(1 + values)

    def backward(self, position: float) -> float:
        return float(10.0 ** min(position, 308) - 1)

    def ticks(self, low: float, high: float, most: float) -> Ticks:
        if high - low < 1.5:
            ticks = Count().ticks(self.backward(low), self.backward(high), most)
            return [(math.log10(1 + value), label) for value, label in ticks]
        powers = [round(position) for position, _ in Count().ticks(max(low, 0.5), high, most)]
        start = [(0.0, "0")] if low <= 0 else []
        return [*start, *((math.log10(1 + 10**power), _power(power)) for power in powers)]


LINEAR, LOG = Linear(), Logarithmic()


class Scales(NamedTuple):
    """Of a plot. Its box lies along the axes as they are drawn, and its limits are plain numbers."""

    x: Linear
    y: Linear

    def forward(self, across: ArrayLike, up: ArrayLike) -> Array:
        return np.column_stack(
            [self.x.forward(np.asarray(across, float)), self.y.forward(np.asarray(up, float))]
        )

    def limits_of(self, box: Box) -> Box:
        return Box(*map(self.x.backward, (box.left, box.right)), *map(self.y.backward, (box.bottom, box.top)))


def _power(power: int) -> str:
    return number(10.0**power) if -2 <= power <= 3 else power_of_ten(power)

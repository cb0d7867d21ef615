"""This module holds an expression as a tree of NumPy's functions, and takes its exact derivatives."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from gdviz.core.base.arrays import quietly


@dataclass(frozen=True, eq=False)
class Node:
    """A Node is a function of its parts or, if it has no function, a variable or a number.

    Arithmetic on nodes drops each needless 0 and 1, which keeps derivatives small.
    """

    function: np.ufunc | None = None
    parts: tuple["Node", ...] = ()
    variable: int | None = None
    number: float | None = None

    def __add__(self, other: "Node | float") -> "Node":
        other = _node(other)
        if other.number == 0:
            return self
        if self.number == 0:
            return other
        return call(np.add, self, other)

    def __sub__(self, other: "Node | float") -> "Node":
        other = _node(other)
        if other.number == 0:
            return self
        if self.number == 0:
            return -other
        return call(np.subtract, self, other)

    def __mul__(self, other: "Node | float") -> "Node":
        other = _node(other)
        if 0 in (self.number, other.number):
            return ZERO
        if other.number == 1:
            return self
        if self.number == 1:
            return other
        return call(np.multiply, self, other)

    def __truediv__(self, other: "Node | float") -> "Node":
        return self if self.number == 0 else call(np.divide, self, _node(other))

    def __pow__(self, other: "Node | float") -> "Node":
        other = _node(other)
        if other.number == 0:
            return ONE
        if other.number == 1:
            return self
        return call(np.power, self, other)

    def __neg__(self) -> "Node":
        return call(np.negative, self)


ZERO, ONE = Node(number=0.0), Node(number=1.0)


def call(function: np.ufunc, *parts: Node) -> Node:
    """Return the node for a function of these parts. If they are all numbers, it is worked out at once."""
    if any(part.number is None for part in parts):
        return Node(function, parts)
    with quietly():
        return Node(number=float(function(*(part.number for part in parts))))


def _node(value: Node | float) -> Node:
    return value if isinstance(value, Node) else Node(number=float(value))


def _slopes_of_maximum(u: Node, v: Node) -> tuple[Node, Node]:
    """Return the slopes of max(u, v): 1 along the larger and 0 along the other, or ½ each at a tie."""
    side = call(np.sign, u - v)
    return (ONE + side) * 0.5, (ONE - side) * 0.5


# Each entry is given a function's node f and its parts, and gives the slope of f along each part.
SLOPES: dict[np.ufunc, Callable[..., Sequence[Node]]] = {
    np.add: lambda f, u, v: (ONE, ONE),
    np.subtract: lambda f, u, v: (ONE, -ONE),
    np.multiply: lambda f, u, v: (v, u),
    np.divide: lambda f, u, v: (ONE / v, -f / v),
    np.power: lambda f, u, v: (v * u ** (v - 1), f * call(np.log, u)),
    np.negative: lambda f, u: (-ONE,),
    np.sqrt: lambda f, u: (_node(0.5) / f,),
    np.exp: lambda f, u: (f,),
    np.log: lambda f, u: (ONE / u,),
    np.log2: lambda f, u: (ONE / (u * float(np.log(2))),),
    np.log10: lambda f, u: (ONE / (u * float(np.log(10))),),
    np.sin: lambda f, u: (call(np.cos, u),),
    np.cos: lambda f, u: (-call(np.sin, u),),
    np.tan: lambda f, u: (ONE + f**2,),
    np.arcsin: lambda f, u: (ONE / call(np.sqrt, ONE - u**2),),
    np.arccos: lambda f, u: (-ONE / call(np.sqrt, ONE - u**2),),
    np.arctan: lambda f, u: (ONE / (ONE + u**2),),
    np.sinh: lambda f, u: (call(np.cosh, u),),
    np.cosh: lambda f, u: (call(np.sinh, u),),
    np.tanh: lambda f, u: (call(np.cosh, u) ** -2,),  # 1 − f² would round to 0 from u = 19 on.
    np.absolute: lambda f, u: (call(np.sign, u),),
    np.sign: lambda f, u: (ZERO,),
    np.maximum: lambda f, u, v: _slopes_of_maximum(u, v),
    np.minimum: lambda f, u, v: _slopes_of_maximum(v, u),
}


def derivative(root: Node, variable: int) -> Node:
    """Return the derivative of an expression along the variable at this place, by the chain rule."""
    derivatives: dict[Node, Node] = {}
    for node in in_order([root]):
        total = ONE if node.variable == variable else ZERO
        if node.function:
            slopes = SLOPES[node.function](node, *node.parts)
            for slope, part in zip(slopes, node.parts, strict=True):
                total = total + slope * derivatives[part]
        derivatives[node] = total
    return derivatives[root]


def in_order(roots: Sequence[Node]) -> Iterator[Node]:
    """Yield each node once, after its parts. There is no recursion, since a long sum makes a deep tree."""
    seen = set()
    waiting = [(root, False) for root in roots]
    while waiting:
        node, has_parts_done = waiting.pop()
        if has_parts_done:
            yield node
        elif node not in seen:
            seen.add(node)
            waiting.append((node, True))  # It comes up again once the parts above it are done.
            waiting += [(part, False) for part in node.parts]


class Program:
    """A Program works several expressions out together, for arrays or for symbols."""

    def __init__(self, roots: Sequence[Node]) -> None:
        self._roots = roots
        self._nodes = list(in_order(roots))

    def __call__(self, variables: Sequence[Any]) -> list[Any]:
        values: dict[Node, Any] = {}
        for node in self._nodes:
            if node.function:
                values[node] = node.function(*[values[part] for part in node.parts])
            elif node.variable is not None:
                values[node] = variables[node.variable]
            else:
                values[node] = node.number
        return [values[root] for root in self._roots]

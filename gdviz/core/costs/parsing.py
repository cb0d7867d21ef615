"""This module reads a typed function. Only arithmetic is taken from the parser's tree, and nothing is run."""

import ast
import math
import re
import unicodedata
import warnings
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from gdviz.core.base.arrays import HUGE
from gdviz.core.costs.expression import Node, call
from gdviz.errors import InputError
from gdviz.i18n import tr

MOST_CHARACTERS = 500
MOST_LEVELS = 40
MOST_OPEN_BRACKETS = 120  # Python's own parser gives up not far beyond this.
QUOTED_AROUND_A_MISTAKE = 20  # A message shows so many characters on each side.
LEFT_SIDE = re.compile(r"\s*(?:\w+\s*(?:\([^()]*\))?\s*=(?!=))?\s*")  # This matches any "f(x, y) =" in front.
CONSTANTS = {"pi": math.pi, "e": math.e}
FUNCTIONS: dict[str, np.ufunc] = {
    "sqrt": np.sqrt,
    "exp": np.exp,
    "log": np.log,
    "ln": np.log,
    "log2": np.log2,
    "log10": np.log10,
    "sin": np.sin,
    "cos": np.cos,
    "tan": np.tan,
    "asin": np.arcsin,
    "acos": np.arccos,
    "atan": np.arctan,
    "arcsin": np.arcsin,
    "arccos": np.arccos,
    "arctan": np.arctan,
    "sinh": np.sinh,
    "cosh": np.cosh,
    "tanh": np.tanh,
    "abs": np.absolute,
    "max": np.maximum,
    "min": np.minimum,
}
OPERATORS = {
    ast.Add: np.add,
    ast.Sub: np.subtract,
    ast.Mult: np.multiply,
    ast.Div: np.divide,
    ast.Pow: np.power,
}
# The variables of a family go together, and are listed in the order of θ.
FAMILIES = (
    ("x", "y"),
    ("x1", "x2"),
    ("b", "w"),
    ("w1", "w2"),
    ("theta0", "theta1"),
    ("theta1", "theta2"),
    ("theta",),
)
SPELLINGS = {
    "^": "**",
    "²": "**2",
    "³": "**3",
    "⁴": "**4",
    "π": "pi",
    "θ": "theta",
    "×": "*",
    "·": "*",
    "−": "-",
}


class MistakeError(InputError):
    """A MistakeError points at the place in a typed function that cannot be read."""

    def __init__(self, reason: str, text: str, position: int) -> None:
        self.position = min(position, len(text))
        before, after = text[: self.position], text[self.position :]
        pointed = f"{before[-QUOTED_AROUND_A_MISTAKE:]}▸{after[:QUOTED_AROUND_A_MISTAKE]}"
        super().__init__(
            tr("The function has a mistake at “{place}”: {reason}", place=pointed, reason=reason)
        )


@dataclass(frozen=True)
class Parsed:
    """A Parsed is a function as a tree, with the names of its variables in the order of θ."""

    root: Node
    variables: tuple[str, ...]


@lru_cache(maxsize=32)
def parse(text: str) -> Parsed:
    """Read a typed function. Raise InputError, which names the cause, if it is anything but arithmetic."""
    if len(text) > MOST_CHARACTERS:
        raise InputError(tr("A function may have 500 characters at most."))
    return _FunctionReader(text).read()


class _FunctionReader:
    """A _FunctionReader respells a function as Python, and turns Python's tree of it into Nodes."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._source = ""  # This is the text as Python spells it.
        self._places: list[int] = []  # Each character of the source came from this place in the text.
        left_side = LEFT_SIDE.match(text)
        for place in range(left_side.end() if left_side else 0, len(text)):
            for character in _spelled(text[place]):
                self._source += character
                self._places.append(place)
        self._places.append(len(text))  # A mistake may lie just past the end.
        self._variables: tuple[str, ...] = ()

    def read(self) -> Parsed:
        if strange := re.search(r"[^a-zA-Z0-9_+\-*/(),. ]", self._source):
            raise self._mistake(strange.start(), tr("that sign cannot be used."))
        if _most_open_brackets(self._source) > MOST_OPEN_BRACKETS:
            raise _too_deep()
        try:
            with warnings.catch_warnings(action="ignore"):
                tree = ast.parse(self._source, mode="eval").body
        except SyntaxError as error:
            advice = tr("see that the brackets match, and write every product with *, as in 2*x.")
            offset = error.offset - 1 if error.offset else len(self._source)  # Python counts from 1.
            raise self._mistake(offset, advice) from None
        self._variables = self._variables_in(tree)
        root = self._node(tree, depth=0)
        if not self._variables:
            raise InputError(tr("The function needs a variable: x, or x and y."))
        return Parsed(root, self._variables)

    def _variables_in(self, tree: ast.expr) -> tuple[str, ...]:
        """Return the variables that are used, in the order of θ. They must all be of one family."""
        names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
        used: set[str] = set()
        families = list(FAMILIES)  # These are the ones that have every variable so far.
        for node in sorted(names, key=lambda node: node.col_offset):
            name = _without_underscores(node.id)
            if any(name in family for family in FAMILIES):
                used.add(name)
                families = [family for family in families if name in family]
                if not families:
                    raise self._mistake(node.col_offset, tr("use x and y, x1 and x2, w and b, or θ0 and θ1."))
        return tuple(name for name in families[0] if name in used)

    def _node(self, tree: ast.expr, depth: int) -> Node:
        """Turn a part of Python's tree, which is nested so deep, into a Node."""
        if depth > MOST_LEVELS:
            raise _too_deep()
        match tree:
            case ast.Constant(value=int() | float() as value) if not isinstance(value, bool):
                return Node(number=float(value) if value < HUGE else math.inf)
            case ast.Name(id=name) if name in CONSTANTS:
                return Node(number=CONSTANTS[name])
            case ast.Name(id=name) if _without_underscores(name) in self._variables:
                return Node(variable=self._variables.index(_without_underscores(name)))
            case ast.UnaryOp(op=ast.USub() | ast.UAdd() as sign, operand=operand):
                node = self._node(operand, depth + 1)
                return -node if isinstance(sign, ast.USub) else node
            case ast.BinOp(left=left, op=operator, right=right) if type(operator) in OPERATORS:
                continues_a_sum = _is_sum(tree) and _is_sum(left)
                first = self._node(left, depth if continues_a_sum else depth + 1)
                return call(OPERATORS[type(operator)], first, self._node(right, depth + 1))
            case ast.Call(func=ast.Name(id=name), args=parts, keywords=[]) if name in FUNCTIONS:
                if len(parts) != FUNCTIONS[name].nin:
                    raise self._mistake(
                        tree.col_offset,
                        tr("{name} takes {count} in its brackets.", name=name, count=FUNCTIONS[name].nin),
                    )
                return call(FUNCTIONS[name], *(self._node(part, depth + 1) for part in parts))
            case ast.Name(id=name) | ast.Call(func=ast.Name(id=name)):
                advice = tr(
                    "“{name}” cannot stand here. Write products with *, and functions like sin(x).", name=name
                )
                raise self._mistake(tree.col_offset, advice)
        raise self._mistake(
            tree.col_offset, tr("only numbers, variables, + − * / ^ and functions can be used.")
        )

    def _mistake(self, offset: int, reason: str) -> MistakeError:
        """Return the error for a mistake at this offset in the source, pointing into the text as typed."""
        return MistakeError(reason, self._text, self._places[min(offset, len(self._places) - 1)])


def _is_sum(tree: ast.expr) -> bool:
    """Tell whether this is a sum, whose terms count as one level since their derivatives do not nest."""
    return isinstance(tree, ast.BinOp) and isinstance(tree.op, ast.Add | ast.Sub)


def _most_open_brackets(source: str) -> int:
    most = now = 0
    for character in source:
        if character == "(":
            now += 1
            most = max(most, now)
        elif character == ")":
            now -= 1
    return most


def _spelled(character: str) -> str:
    """Return Python's spelling of a typed character."""
    if character.isspace():
        return " "
    # A raised sign with no spelling of its own stays as it is, and is refused: x⁵ must not become x5.
    if "SUPERSCRIPT" not in unicodedata.name(character, ""):
        character = unicodedata.normalize("NFKC", character)
    return SPELLINGS.get(character, character)


def _without_underscores(name: str) -> str:
    return name.replace("_", "")


def _too_deep() -> InputError:
    return InputError(
        tr("A function may have 40 levels of nesting at most. Each factor of a product counts as one.")
    )

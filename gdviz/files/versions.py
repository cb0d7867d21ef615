"""Which version of the .gdviz format holds what, and how an older file is brought up to date."""

from collections.abc import Callable, Iterator
from typing import Any

import msgspec

from gdviz.files import schema

Tree = dict[str, Any]  # a file as TOML gives it

# The keys that came after format 1, each with its version.
KEYS: dict[tuple[type[schema.Stored], str], int] = {
    (schema.Column, "day_zero"): 2,
    (schema.Column, "words"): 2,
    (schema.Scene, "loss"): 2,  # written only for a loss of a later format
    (schema.Run, "beta"): 3,
    **{(schema.Scene, key): 3 for key in ("cost", "scale_y", "notation", "in_epochs", "run_for", "printout")},
    **{(schema.Printout, key): 3 for key in ("text", "roles", "inferred")},
    **{(schema.Inferred, key): 3 for key in ("alpha", "scaling", "cost", "start")},
    **{(schema.Camera, key): 3 for key in ("stretched", "part")},
    **{(schema.Scene, key): 4 for key in ("function", "degree", "l2", "hold_out", "swept")},
    (schema.Scene, "hidden"): 5,
    **{(schema.Page, key): 5 for key in ("heading", "layout", "picture", "notes")},
    **{(schema.Beat, key): 5 for key in ("text", "callouts", "alpha", "start", "overlays", "hidden")},
    **{(schema.Callout, key): 5 for key in ("at", "label", "row")},
}
MARKUP = 5  # from this version on, a caption's dollar signs enclose formulas

# The names that a key can hold, each with its version.
METHODS = {"gd": 1, "momentum": 1, "adagrad": 1, "rmsprop": 1, "adam": 1, "newton": 4}
LOSSES = {"squared": 1, "absolute": 4, "logistic": 4}
PANELS = {
    **{"data": 1, "contour": 1, "surface": 1, "slice": 1, "scalings": 1},
    **{"cost": 1, "step": 1, "worksheet": 1, "examples": 1, "runs": 1, "check": 3},
    **{"sweep": 4, "normal": 4},
}
OVERLAYS = {"line": 1, "residuals": 1, "squares": 1, "best-fit": 1, "prediction": 1, "path": 1, "basins": 1}
NAMES: dict[str, dict[str, int]] = {
    "method": METHODS,
    "loss": LOSSES,
    "update": {"simultaneous": 1, "sequential": 1},
    "scaling": {"none": 1, "minmax": 1, "zscore": 1, "mean": 3},
    "cost": {"half-mean": 1, "mean": 3, "half-sum": 3, "sum": 3},
    "swept": {"degree": 1, "l2": 4},
    "notation": {"theta": 1, "wb": 3},
    "landscape": {"valleys": 1, "saddle": 1},
    "panel": PANELS,
    "panels": PANELS,
    "maximised": PANELS,
    "overlays": OVERLAYS,
    "curve": {"cost": 1, "excess": 1, "step-length": 1, "theta": 1},
    "quiz": {"ask": 1, "reveal": 1},
    "layout": {"plots": 1, "text": 5, "title": 5},
    "hidden": dict.fromkeys(("minimum", "future", "readout", "gradient", "headings", "names"), 5),
    "at": dict.fromkeys(("example", "error", "line", "prediction", "theta", "start", "minimum"), 5),
}

# By the version that each leads to. One that only adds keys or names needs none.
MIGRATIONS: dict[int, Callable[[Tree], Tree]] = {}


def newest() -> int:
    return max(*KEYS.values(), *MIGRATIONS, *(max(names.values()) for names in NAMES.values()))


def migrated(tree: Tree, version: int) -> Tree:
    """A file of this version, as the schema has it today."""
    for later in sorted(MIGRATIONS):
        if later > version:
            tree = MIGRATIONS[later](tree)
    return tree


def lowest_version(*parts: schema.Stored) -> int:
    """The oldest format that holds these as they are written, so that old releases open all they can."""
    return max([1, *MIGRATIONS, *(version for part in parts for version in _versions_needed(part))])


def written(value: Any) -> Any:
    """As TOML holds it, without the keys that have their defaults."""
    if isinstance(value, schema.Stored):
        return {key: written(item) for key, item in _keys_to_write(value)}
    return [written(item) for item in value] if isinstance(value, tuple) else value


def _keys_to_write(part: schema.Stored) -> Iterator[tuple[str, Any]]:
    for field in msgspec.structs.fields(part):
        if (value := getattr(part, field.name)) not in (field.default, {}):
            yield field.name, value


def _versions_needed(part: schema.Stored) -> Iterator[int]:
    for key, value in _keys_to_write(part):
        yield KEYS.get((type(part), key), 1)
        for item in value if isinstance(value, tuple) else (value,):
            if isinstance(item, schema.Stored):
                yield from _versions_needed(item)
            elif key in NAMES:
                yield NAMES[key][item]

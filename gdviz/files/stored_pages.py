"""This module turns a page into what a file holds of it, and back.

A file lists the fields of a scene side by side, where a Scene has them in three parts.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeVar

import msgspec

from gdviz.core.costs.landscapes import LANDSCAPES
from gdviz.core.costs.parsing import parse
from gdviz.core.data.dataset import Dataset
from gdviz.errors import InputError
from gdviz.files.schema import StoredPage, StoredScene
from gdviz.files.stored_decks import UsedDecks, slide_from
from gdviz.i18n import tr
from gdviz.lessons.doubts import open_doubts
from gdviz.lessons.page import DeckSlide, Page
from gdviz.scene.fit import Fit
from gdviz.scene.function import GivenFunction, refuse_a_model
from gdviz.scene.printout import Statements
from gdviz.scene.runs import Runs
from gdviz.scene.samples import SAMPLES, sample_data, sample_scene
from gdviz.scene.scene import Scene
from gdviz.scene.view import View

NOT_SAVED = "default_scaling", "chosen"  # these fields only say how a scene's settings came about

Part = TypeVar("Part", Fit, Runs, View)


def stored_page(page: Page, data_key: str, decks: UsedDecks) -> StoredPage:
    """Return what a file holds of a page, whose table it keeps under this key."""
    if isinstance(page.picture, DeckSlide):
        without_slide = stored_page(page.but(picture=None), data_key, decks)
        return msgspec.structs.replace(without_slide, slide=decks.stored(page.picture))
    tree = msgspec.to_builtins(page.but(doubted=tuple(open_doubts(page))), enc_hook=lambda _data: data_key)
    scene = tree["scene"]
    fit = scene["set_aside"] or scene["problem"]
    fields = fit | scene["runs"] | scene["view"] | _function_keys(page.scene)
    tree["scene"] = {name: value for name, value in fields.items() if name not in NOT_SAVED}
    return msgspec.convert(tree, StoredPage)


def _function_keys(scene: Scene) -> dict[str, str]:
    if not isinstance(scene.problem, GivenFunction):
        return {}
    key = "landscape" if scene.problem.is_landscape else "function"
    return {key: scene.problem.text}


def page_from(
    stored: StoredPage, datasets: Mapping[str, Dataset], decks: Mapping[str, bytes], place: str
) -> Page:
    """Make the page that a file holds at this place. A bad one raises ValidationError, naming the place."""
    with _faults_at(f"{place}.scene.data"):
        data = _data_named(stored.scene.data, datasets)
    with _faults_at(f"{place}.scene"):
        scene = _scene_from(stored.scene, data)
    if printout := scene.runs.printout:
        for key, statements in ("stated", printout.stated), ("hints", printout.hints):
            with _faults_at(f"{place}.scene.printout.{key}"):
                _refuse_impossible(statements)
    with _faults_at(place):
        page = msgspec.convert(msgspec.structs.replace(stored, scene=scene), Page, from_attributes=True)
        if stored.slide and page.picture:
            raise InputError(tr("Choose a picture or a slide, not both."))
        return page.but(picture=slide_from(stored.slide, decks)) if stored.slide else page


def _data_named(key: str, datasets: Mapping[str, Dataset]) -> Dataset:
    if key in datasets:
        return datasets[key]
    if key in SAMPLES:
        return sample_data(key)
    raise InputError(tr("There is no data set “{name}”.", name=key))


def _scene_from(stored: StoredScene, data: Dataset) -> Scene:
    fields = msgspec.to_builtins(stored) | {"data": data}
    function = _function_in(stored)
    if function is None:
        return Scene(_part(Fit, fields), _part(Runs, fields), _part(View, fields))
    refuse_a_model(fields)
    return Scene(function, _part(Runs, fields), _part(View, fields), set_aside=_part(Fit, fields))


def _refuse_impossible(statements: Statements) -> None:
    """Raise InputError for a value that no scene could have. Whether it suits the data is for the check."""
    plain = sample_scene()
    for name, value in statements.but(features=None, target=None, penalises_intercept=None).given().items():
        plain.with_changes(**{name: value})


def _function_in(stored: StoredScene) -> GivenFunction | None:
    if stored.landscape is not None:
        if stored.landscape not in LANDSCAPES:
            raise InputError(tr("There is no landscape “{name}”.", name=stored.landscape))
        if stored.function is not None:
            raise InputError(tr("Choose a landscape or a function, not both."))
        return GivenFunction(stored.landscape)
    if stored.function is not None:
        parse(stored.function)  # a landscape's name is not a formula
        return GivenFunction(stored.function)
    return None


def _part(kind: type[Part], fields: dict[str, Any]) -> Part:
    """Make one part of a Scene from those of the fields that are its own."""
    own = {name: value for name, value in fields.items() if name in kind.__struct_encode_fields__}
    return msgspec.convert(own, kind)


@contextmanager
def _faults_at(place: str) -> Iterator[None]:
    """Say where in the file a fault is. msgspec gives its place only within the value that it converts."""
    try:
        yield
    except (msgspec.ValidationError, InputError) as error:
        reason, has_place, within = str(error).rpartition(" - at `$")
        if has_place:
            raise msgspec.ValidationError(f"{reason} - at `{place}{within}") from None
        raise msgspec.ValidationError(f"{error} - at `{place}`") from None

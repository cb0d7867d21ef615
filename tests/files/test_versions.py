"""A file says which format it needs, and whatever the program can hold belongs to a format."""

import json
import tomllib
from pathlib import Path

import msgspec
import pytest

from gdviz.core.costs.landscapes import LANDSCAPES
from gdviz.core.costs.losses import LOSSES
from gdviz.core.data.scaling import Scaling
from gdviz.core.methods.rules import RULES
from gdviz.core.methods.settings import Settings, Update
from gdviz.files import schema, versions
from gdviz.files.document import decode
from gdviz.files.stored_pages import NOT_SAVED
from gdviz.lessons.page import Beat, Document, Page
from gdviz.scene.samples import sample_scene
from gdviz.scene.teaching import Quiz
from gdviz.scene.view import Curve, Overlay, PanelName
from tests.documents import encode

FORMAT_1 = json.loads((Path(__file__).parent.parent / "fixtures" / "format-1-keys.json").read_text())


def version_of(scene):
    return tomllib.loads(encode(Document(Page(scene))).decode())["format"]


@pytest.mark.parametrize(
    ("key", "names"),
    {
        "method": RULES,
        "loss": LOSSES,
        "update": Update,
        "scaling": Scaling,
        "landscape": LANDSCAPES,
        "panels": PanelName,
        "overlays": Overlay,
        "curve": Curve,
        "quiz": Quiz,
    }.items(),
)
def test_every_name_belongs_to_a_format(key, names):
    assert set(names) == set(versions.NAMES[key])
    assert {name for name, version in versions.NAMES[key].items() if version == 1} == set(
        FORMAT_1["names"][key]
    )


@pytest.mark.parametrize(("model", "stored"), [(Settings, schema.Run), (Beat, schema.Beat)])
def test_every_field_is_saved(model, stored):
    assert set(model.__struct_fields__) - set(NOT_SAVED) == set(stored.__struct_fields__)


@pytest.mark.parametrize("stored", schema.Stored.__subclasses__())
def test_a_key_that_the_first_release_does_not_know_has_a_later_version(stored):
    old = [
        field.name for field in msgspec.structs.fields(stored) if (stored, field.name) not in versions.KEYS
    ]
    assert old == FORMAT_1["keys"].get(stored.__name__, [])


def test_a_new_name_or_key_raises_the_version_only_of_files_that_use_it(monkeypatch):
    monkeypatch.setitem(versions.METHODS, "adam", 98)
    monkeypatch.setitem(versions.KEYS, (schema.Run, "decay"), 99)
    scene = sample_scene()
    assert version_of(scene.with_run(method="momentum")) == 1
    assert version_of(scene.with_runs(pinned=(Settings(method="adam"),))) == 98
    assert version_of(scene.with_run(decay=0.1)) == 99 == versions.newest()


def test_migrations_run_on_older_files_only(monkeypatch):
    old = encode(Document(Page(sample_scene().with_run(alpha=0.5))))

    def halve_alpha(tree):
        tree["pages"][0]["scene"]["run"]["alpha"] /= 2
        return tree

    monkeypatch.setitem(versions.MIGRATIONS, 99, halve_alpha)
    opened = decode(old)
    assert (
        opened.pages[0].scene.runs.current.alpha
        == decode(encode(opened)).pages[0].scene.runs.current.alpha
        == 0.25
    )

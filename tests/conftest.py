import os
from pathlib import Path

import pytest
from hypothesis import settings

from gdviz.core.costs.losses import LOSSES
from tests.losses import OTHER_LOSSES

os.environ["QT_QPA_PLATFORM"] = os.environ.get("GDVIZ_TEST_PLATFORM", "offscreen")
if "WINDIR" in os.environ:  # there the offscreen platform knows no fonts, and so no Chinese
    os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["WINDIR"], "Fonts")))
os.environ.pop("DBUS_SESSION_BUS_ADDRESS", None)  # presenting in a test must not keep the real screen awake

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.register_profile("thorough", deadline=None, database=None, max_examples=5_000)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test reads or writes the real preferences."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("GDVIZ_HOME", str(folder))
    monkeypatch.setenv("LANGUAGE", "en")
    return folder


@pytest.fixture
def other_losses(monkeypatch):
    for name, loss in OTHER_LOSSES.items():
        monkeypatch.setitem(LOSSES, name, loss)

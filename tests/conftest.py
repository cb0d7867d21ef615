import os

import pytest
from hypothesis import settings

from gdviz.core.costs.losses import LOSSES
from tests.losses import OTHER_LOSSES

os.environ["QT_QPA_PLATFORM"] = os.environ.get("GDVIZ_TEST_PLATFORM", "offscreen")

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

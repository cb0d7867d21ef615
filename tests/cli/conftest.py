"""The tests of the command line share these fixtures."""

import pytest


@pytest.fixture
def two_houses(tmp_path):
    (tmp_path / "two.csv").write_text("x,y\n1,300\n2,500\n")
    return str(tmp_path / "two.csv")

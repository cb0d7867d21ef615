"""What a wheel or an sdist would leave out is caught here, without building one."""

import tomllib
from pathlib import Path

ROOT = Path(__file__).parent.parent
SETUP = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["setuptools"]


def test_every_package_is_listed():
    found = {".".join(path.parent.relative_to(ROOT).parts) for path in (ROOT / "gdviz").rglob("__init__.py")}
    assert set(SETUP["packages"]) == found | {"gdviz.resources"}


def test_every_resource_is_shipped():
    resources = ROOT / "resources"
    shipped = {
        path for pattern in SETUP["package-data"]["gdviz.resources"] for path in resources.glob(pattern)
    }
    sources = {".py", ".pyc", ".ts"}
    assert {path for path in resources.rglob("*.*") if path.suffix not in sources} == shipped

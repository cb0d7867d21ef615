"""The preferences come back at the next launch, and damaged ones do no harm."""

from pathlib import Path

import pytest

from gdviz.files.preferences import MOST_RECENT, Preferences, load_preferences, save_preferences
from gdviz.scene.course import COURSES


@pytest.mark.parametrize("content", [b"", b"\xff\x00", b'{"theme": 3}', b'{"text_scale": 1e9}', b"[" * 10**5])
def test_corrupt_preferences_give_the_defaults(tmp_path, content):
    (tmp_path / "preferences.json").write_bytes(content)
    assert load_preferences(tmp_path) == Preferences()


def test_preferences_come_back_from_a_folder_that_did_not_exist(tmp_path):
    chosen = Preferences(theme="dark", text_scale=1.2, course=COURSES[3], geometry=b"\x00\xff")
    save_preferences(chosen, tmp_path / "a" / "b")
    assert load_preferences(tmp_path / "a" / "b") == chosen


def test_the_latest_files_are_listed_first_and_once_each(tmp_path):
    preferences = Preferences()
    assert preferences.folder == Path.cwd()
    for name in [*"abcdefghij", "e"]:
        preferences.add_recent(tmp_path / name)
    assert [Path(path).name for path in preferences.recent] == [*"ejihgfdc"][:MOST_RECENT]
    assert preferences.folder == tmp_path.resolve()

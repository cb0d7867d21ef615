"""A set of files is replaced whole, or not at all."""

import pytest

from gdviz.errors import InputError
from gdviz.files.folders import replace_files


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_the_old_files_give_way_and_others_stay(tmp_path):
    folder = tmp_path / "week" / "one"
    replace_files(folder, [], {"a": b"1", "b": b"2", "mine": b"3"})
    replace_files(folder, ["a", "b"], {"b": b"4", "c": b"5"})
    assert contents(folder) == {"b": b"4", "c": b"5", "mine": b"3"}


def test_a_failure_halfway_leaves_the_folder_as_it_was(tmp_path):
    (tmp_path / "a").write_bytes(b"1")
    with pytest.raises(InputError, match="missing"):
        replace_files(tmp_path, ["a", "missing"], {"a": b"2", "b": b"3"})
    assert contents(tmp_path) == {"a": b"1"}

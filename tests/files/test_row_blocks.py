"""A table's rows are written exactly, and long blocks of them are kept away from the TOML parser."""

import tomllib

import numpy as np

from gdviz.core.data.dataset import Column, Dataset
from gdviz.disk import unwatched
from gdviz.files import row_blocks
from gdviz.files.long_blocks import without_long_blocks


def test_numbers_are_written_briefly_and_exactly():
    data = Dataset("t", [Column("x"), Column("y")], np.array([[10.0, np.nan], [0.1 + 0.2, -3.0]]))
    assert (
        b"".join(row_blocks.written(data, unwatched)) == b"rows = '''\n10, nan\n0.30000000000000004, -3\n'''"
    )


def test_only_long_blocks_are_taken_out():
    rows = {"a": "1, 2\n" * 4000, "short": "3, 4\n", "b": "5, 6\n" * 4000, "quoted": "7, 8\n" * 4000 + "'\n"}
    content = "".join(f"[{key}]\nrows = '''\n{text}'''\n" for key, text in rows.items())
    rest, blocks = without_long_blocks(content.encode())
    left = {key: table["rows"] for key, table in tomllib.loads(rest.decode()).items()}
    assert (left["short"], left["quoted"]) == (rows["short"], rows["quoted"])
    assert {name: bytes(block).decode() for name, block in blocks.items()} == {
        left["a"]: rows["a"],
        left["b"]: rows["b"],
    }

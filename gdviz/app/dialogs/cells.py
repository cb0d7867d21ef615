"""This module has what the dialogs that show a grid of cells share."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex
from PySide6.QtWidgets import QTableView

CellIndex = QModelIndex | QPersistentModelIndex
NO_PARENT = QModelIndex()  # Qt's models are trees, and the cells of a flat table have no parent.


def selected_row_ranges(view: QTableView) -> list[range]:
    """Return the rows of each selected block, from the top down, without visiting every cell."""
    selection = view.selectionModel().selection()
    blocks = [selection.at(i) for i in range(selection.count())]
    blocks.sort(key=lambda block: block.top())
    return [range(block.top(), block.bottom() + 1) for block in blocks]

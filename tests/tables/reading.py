"""These functions are short ways to read a table in a test."""

import io

import numpy as np
import openpyxl

from gdviz.analysis.analysis import Analysis
from gdviz.tables.grid import ReadOptions
from gdviz.tables.read import read_table

LINE = [[1, 5], [2, 7], [3, 9], [4, 11], [5, 13]]


def table(content, **options):
    content = content.encode() if isinstance(content, str) else content
    return read_table(content, "t.csv", ReadOptions(**options))


def analyse(content, x=(), y=None, **options):
    return Analysis(table(content, **options).scene(x, y))


def numbers(content, x=(), y=None, **options):
    examples = analyse(content, x, y, **options).examples
    return np.column_stack([examples.x, examples.y]).tolist()


def chosen(content, **options):
    scene = table(content, **options).scene()
    return *scene.last_fit.features, scene.last_fit.target


def lines(form, rows=LINE):
    """Write a line for each row, in a form where {i} is its index."""
    return "".join(form.format(*row, i=index) + "\n" for index, row in enumerate(rows))


def workbook(change=None, **sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    if change:
        change(book)
    book.save(file)
    return file.getvalue()

"""This module finds the formulas in an xlsx workbook that no spreadsheet has worked out.

A program that writes a workbook cannot compute its formulas, and stores them without their values. The
library that reads workbooks does not tell such cells from empty ones, so they are looked for in the XML.
"""

import io
import re
import zipfile
from collections import defaultdict

_SHEET_ID = re.compile(rb'<sheet [^>]*?\bid="([^"]+)"')  # This finds rId1 in <sheet name="Data" r:id="rId1".
# This matches <Relationship Id="rId1" Target="…"/> and the like.
_RELATIONSHIP = re.compile(rb"<Relationship [^>]*>")
_TARGET = re.compile(rb'Target="(?:/xl/)?([^"]+)"')  # This finds sheet1.xml in Target="/xl/sheet1.xml".
# This matches <c r="B7" t="n"><f>2*A7</f><v>14</v>, in which the value may be absent.
_CELL_WITH_FORMULA = re.compile(
    rb'<c r="(?P<letters>[A-Z]+)(?P<row>\d+)"(?P<attributes>[^>]*)>'
    rb"<f(?:\s[^>]*)?(?:/>|>[^<]*</f>)"
    rb"(?:<v>(?P<value>[^<]*)</v>)?"
)


def uncomputed_cells(content: bytes, sheet_index: int) -> dict[int, list[int]]:
    """For each row number, list the columns (counted from 0) whose formulas have no stored value."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            book = archive.read("xl/workbook.xml")
            sheet = archive.read(_path_of_sheet(archive, _SHEET_ID.findall(book)[sheet_index]))
    except (zipfile.BadZipFile, LookupError, ValueError):  # It is not xlsx, and only xlsx can have any.
        return {}
    if b"</f>" not in sheet:
        return {}
    formulas = _CELL_WITH_FORMULA.findall(sheet)
    # Some libraries store 0 for every formula, and ask the spreadsheet to compute them on opening.
    stored_values = {value for *_, value in formulas}
    are_placeholders = b"fullCalcOnLoad" in book and stored_values <= {b"", b"0"}
    columns_by_row = defaultdict(list)
    for letters, row, attributes, value in formulas:
        gives_text = b't="str"' in attributes  # Then an empty value is a true result.
        is_computed = value != b"" or gives_text
        if are_placeholders or not is_computed:
            columns_by_row[int(row)].append(_column_index(letters))
    return columns_by_row


def _path_of_sheet(archive: zipfile.ZipFile, sheet_id: bytes) -> str:
    relationships = _RELATIONSHIP.findall(archive.read("xl/_rels/workbook.xml.rels"))
    (relationship,) = (tag for tag in relationships if b'"%s"' % sheet_id in tag)
    target = _TARGET.findall(relationship)[0]
    return f"xl/{target.decode()}"


def _column_index(letters: bytes) -> int:
    """Turn a column's letters into its index: A is 0, Z is 25 and AA is 26."""
    number = 0
    for letter in letters:
        number = 26 * number + (letter - ord("A") + 1)
    return number - 1

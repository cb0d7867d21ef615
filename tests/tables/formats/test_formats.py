"""Text in any encoding, workbooks and arrays are read, and the fast way gives what the careful way does."""

import io
import pickle
import zipfile

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gdviz.errors import InputError
from gdviz.tables import section_reader
from gdviz.tables.doubts import UnsureError
from gdviz.tables.formats import plain_numbers
from tests.tables.reading import LINE, chosen, lines, numbers, table, workbook

NAMES = {
    "gbk": ["面积,价格", "广告费,销售额", "x,价格", "学习时间,成绩"],
    "big5": ["面積,價格", "身高,體重"],
    "cp932": ["面積,価格", "気温,売上"],
    "cp949": ["면적,가격", "공부시간,점수"],
    "cp1251": ["Площадь,Цена", "Год,Продажи"],
    "cp1250": ["Długość,Wartość", "Výška,Hmotnost těla"],
    "cp1252": ["Größe,Preis €", "Année,Coût", "Tamaño,Año"],
    **{name: ["面积,Größe"] for name in ("utf-8", "utf-16", "utf-16-le", "utf-16-be")},
}


def saved(array, save=np.save):
    file = io.BytesIO()
    save(file, array)
    return file.getvalue()


@pytest.mark.parametrize("rows", [5, 3000])
@pytest.mark.parametrize(
    ("encoding", "header"), [(e, header) for e, headers in NAMES.items() for header in headers]
)
def test_names_survive_their_encoding_over_any_number_of_rows(encoding, header, rows):
    content = f"{header}\r\n" + "".join(f"{row}.25,{row * 7 % 101}\r\n" for row in range(rows))
    assert table(content.encode(encoding)).names == tuple(header.split(","))


@pytest.mark.parametrize("state", ["hidden", "veryHidden"])
def test_a_hidden_sheet_is_skipped_unless_it_is_named(state):
    book = workbook(lambda book: setattr(book["old"], "sheet_state", state), old=[[9, 9], [8, 1]], data=LINE)
    assert numbers(book) == numbers(book, sheet="1") == LINE and table(book).sheets == ("data",)
    assert numbers(book, sheet="old") == [[9, 9], [8, 1]]


@pytest.mark.parametrize("header", [[["x", "z", "y"]], []])
@pytest.mark.parametrize("stored", [b"<v />", b"<v>0</v>"])
def test_formulas_with_no_value_do_not_shift_y_to_another_column(header, stored):
    book, changed = workbook(first=[], s=[*header, *([x, y, "=2*A2"] for x, y in LINE)]), io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(book)) as old, zipfile.ZipFile(changed, "w") as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b"<v />", stored).replace(b"<v></v>", stored))
    with pytest.raises(InputError, match="formula has no stored value"):
        numbers(changed.getvalue())
    assert numbers(changed.getvalue(), y="2") == LINE


def test_an_empty_last_column_is_no_formula():
    assert numbers(workbook(s=[["x", "y", "remarks"], *LINE])) == LINE


@pytest.mark.parametrize("kind", ["f8", ">f4", "i2", "u8"])
@pytest.mark.parametrize("times", [1, 200])
def test_npy(kind, times):
    assert numbers(saved(np.asfortranarray(np.array(LINE * times, dtype=kind)))) == LINE * times


def test_npy_with_names_or_on_its_side():
    named = saved(np.array([tuple(row) for row in LINE], dtype=[("a", "f8"), ("b", "i4")]))
    assert numbers(named) == LINE and chosen(named) == ("a", "b")
    with pytest.raises(UnsureError, match="--transpose"):
        numbers(saved(np.array(LINE).T))
    assert numbers(saved(np.array(LINE).T), transpose=True) == LINE


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (saved(np.array([[1, {}]], dtype=object)), "Python objects"),
        (saved(np.arange(5)), r"shape \(5,\)"),
        (saved(np.array(LINE))[:-9], "cannot be read"),
        (saved(np.array(LINE), np.savez), "npz"),
        (pickle.dumps(LINE), "pickle"),
        (b"MATLAB 5.0 MAT-file" + bytes(200), "MATLAB.*csvwrite"),
        (b"\x09\x04\x06\x00\x00\x00\x10\x00" + bytes(50), "very old Excel.*save it as"),
        (b"\xd0\xcf\x11\xe0" + bytes(600), "save it as xlsx"),
        ("@relation r\n@attribute a real\n@data\n{0 1}\n", "sparse ARFF"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_read_is_named_with_a_way_out(content, message):
    with pytest.raises(InputError, match=message):
        numbers(content)


def test_plain_numbers_are_left_to_the_library(monkeypatch):
    monkeypatch.delattr(section_reader, "gather_columns")
    for form in ("{},{}.5", "{}\t{}", " {}   {}.25", "{};{}e0"):
        assert (
            len(table("x y\n".replace(" ", form[2] if form[0] == "{" else " ") + lines(form) * 200).data)
            == 1000
        )


@given(st.integers(0, 10**6), st.sampled_from(["{!r}", "{:.18e}", "{:.25f}", "{:.3f}", "{:.0f}", "{:+.17g}"]))
def test_the_fast_way_rounds_every_number_as_python_does(seed, form):
    random = np.random.default_rng(seed)
    cells = [
        form.format(v) for v in (random.normal(size=1200) * 10.0 ** random.integers(-30, 30, 1200)).tolist()
    ]
    content = lines("{},{}", zip(cells[::2], cells[1::2], strict=True))
    assert table(content).data.values.ravel().tolist() == list(map(float, cells))


@given(
    st.sampled_from([",", ";", "\t", " "]),
    st.sampled_from(["7", "7.5", "7.125"]),
    st.sampled_from(
        [
            *(
                "nan",
                "NA",
                "",
                "inf",
                "1e400",
                "1e200",
                "1_000",
                "0x1F",
                "1.234",
                "1,5",
                "+.5",
                "1e3",
                "١٢",
                "1d3",
            ),
            *(
                "#N/A",
                "5]",
                "[5]",
                "true",
                "null",
                "-0",
                "007",
                "5.",
                "1" * 30,
                '"5"',
                "5 # note",
                "5\n",
                "5\n\nu{0}v\n1{0}2",
                "5\nTotal{0}9",
                "5{0}6",
                "2020-01-01",
            ),
        ]
    ),
)
def test_the_fast_way_gives_what_the_careful_way_gives(delimiter, usual, odd):
    def outcome():
        try:
            found = table(content)
        except InputError as error:
            return str(error)
        return found.data, found.notes, found.doubts

    rows = "".join(f"{row}{delimiter}{usual}\n" for row in range(600))
    content = f"x{delimiter}y\n{rows}3{delimiter}{odd.format(delimiter)}\n"
    fast = outcome()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(plain_numbers, "read", lambda *_: None)
        assert outcome() == fast

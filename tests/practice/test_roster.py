"""A roster is read as people and course sites really save it."""

import openpyxl
import pytest

from gdviz.errors import InputError
from gdviz.practice.homework.roster import open_roster

BOTH = "Ada Lovelace", "José Núñez"
SAVED = {
    "plain": ("Ada Lovelace\n\n  José   Núñez \n", BOTH),
    "headed": ("Name\r\nAda Lovelace\r\nJosé Núñez\r\n", BOTH),
    "titled": ("ML 101, autumn\n\nStudent name,Group\nAda Lovelace,A\nJosé Núñez,B\n", BOTH),
    "semicolons": ("sep=;\nID;Full name;Email\n1;Ada Lovelace;a@x.org\n2;José Núñez;j@x.org\n", BOTH),
    "Moodle": ('"First name",Surname,"ID number"\nAda,Lovelace,1\nJosé,Núñez,2\n', BOTH),
    "Blackboard": ('"Last Name"\t"First Name"\t"Username"\nLovelace\tAda\tal\nNúñez\tJosé\tjn\n', BOTH),
    "German": ("Name;Vorname\nLovelace;Ada\nNúñez;José\n", BOTH),
    "one name within the other": ("Name;Vorname\nJohnson;John\n", ("John Johnson",)),
    "called Last": ("Ada,Lovelace\nJames,Last\n", ("Ada, Lovelace", "James, Last")),
    "numbered": ("Student 1\nStudent 2\nStudent 3\n", ("Student 1", "Student 2", "Student 3")),
    "a long heading": ("Name of student\nAda Lovelace\nJosé Núñez\n", BOTH),
    "a title about names": ("Name list\nName\nAda Lovelace\nJosé Núñez\n", BOTH),
    "in a fence": ("```\nname\nAda Lovelace\nJosé Núñez\n```\n", BOTH),
    "Spanish": ("Nombre,Apellidos\nAda,Lovelace\nJosé,Núñez\n", BOTH),
    "whole and in parts": (
        "First name,Last name,Name\nAda,Lovelace,Ada L.\nJosé,,José Núñez\n",
        ("Ada L.", BOTH[1]),
    ),
    "a form": ("Timestamp,What is your name?\n1/2/2027,Ada Lovelace\n1/2/2027,José Núñez\n", BOTH),
    "ids beside": ("1001,Ada Lovelace,a@x.org\n1002,José Núñez,j@x.org\n", BOTH),
    "tabs": ("Ada\tLovelace\nJosé\tNúñez\n", BOTH),
    "Canvas": ('Student,ID,Section\n    Points Possible,,\n"Lovelace, Ada",7,A\n', ("Lovelace, Ada",)),
    "commas in names": ("Lovelace, Ada\nNúñez, José\n", ("Lovelace, Ada", "Núñez, José")),
    "commas under a heading": ("name\nLovelace, Ada\nPlato\n", ("Lovelace, Ada", "Plato")),
    "namesakes": ("学号,姓名\n01,王伟\n02,王伟\n03,李娜\n", ("王伟 (01)", "王伟 (02)", "李娜")),
    "Chinese in parts": ("姓，名\n王，伟\n李，娜\n", ("王伟", "李娜")),
    "only ids": ("0071\n0072\n", ("0071", "0072")),
    "only addresses": ("Email\na@x.org\n", ("a@x.org",)),
    "escaped": ("name\n'=1+1\n'Aziz\n<b>\x07\n", ("=1+1", "'Aziz", "<b>")),
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(("text", "names"), SAVED.values(), ids=SAVED)
def test_the_names_are_found(tmp_path, text, names, encoding):
    (tmp_path / "class.csv").write_bytes(text.encode(encoding))
    assert open_roster(tmp_path / "class.csv") == names


def test_a_list_from_a_chinese_excel(tmp_path):
    names = "王伟", "李娜", "张敏", "刘洋", "陈静"
    (tmp_path / "class.csv").write_bytes("\r\n".join(["姓名", *names]).encode("gbk"))
    assert open_roster(tmp_path / "class.csv") == names


def test_a_workbook_whose_list_is_not_on_its_first_sheet(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Read me"])
    sheet = book.create_sheet()
    for row in (["Student ID", "Name"], [2027001, "Ada"], [2027002, "Ada"], [2027003, None]):
        sheet.append(row)
    book.save(tmp_path / "class.xlsx")
    assert open_roster(tmp_path / "class.xlsx") == ("Ada (2027001)", "Ada (2027002)", "2027003")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("\n", "is empty"),
        ("name\n", "has 0 names"),
        ("Ada\n" * 501, "has 501 names"),
        ("Ada\n" * 5001, "5,000 rows"),
        ("Numer;Osoba\n1;Ada\n2;Ola\n", "cannot tell which column"),
        ("Ada,Lovelace,Maths\n", "cannot tell which column"),
        ("name,group\nLovelace, Ada,A\n", "Row 2 has more cells"),
        ("Student's full name,Tutor name,ID\nAda,Bo,1\n", "cannot tell which column"),
        ("Family name,Rest,ID\nLovelace,Ada,1\n", "cannot tell which column"),
        ('"Ada\n1,2;3\t4\n5,6;7\t8\n9,1;2\t3\n', "never closed"),
        ("a" * 101, "too long"),
    ],
)
def test_a_roster_that_could_be_misread_is_refused(tmp_path, text, cause):
    (tmp_path / "class.csv").write_text(text)
    with pytest.raises(InputError, match=f"class.csv: .*{cause}"):
        open_roster(tmp_path / "class.csv")

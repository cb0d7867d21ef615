"""This module finds who each row of a table is about, by the headings that class lists and forms use."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Self

from gdviz.files.csv_out import from_text
from gdviz.text.printable import printable

# These headings are without their spaces, digits and punctuation. A form may have both Name and Name2.
WHOLE_NAMES = (
    "name names fullname yourname displayname student students studentname studentsname participant "
    "pupil learner 姓名 名字 学生 學生 学生姓名 學生姓名 氏名 이름 nom nombre nome naam teilnehmer имя фио"
)
GIVEN_NAMES = (
    "firstname firstnames first givenname givennames othernames forename vorname prénom prenom voornaam 名"
)
FAMILY_NAMES = "lastname last surname familyname nachname apellido apellidos cognome achternaam фамилия 姓"
IDS = (
    "studentid studentnumber studentno idnumber sisuserid 学号 學號 matrikelnummer matrikelnr "
    "username email emailaddress 邮箱 id"
)
_NAME_IN_A_QUESTION = re.compile(r"\bname\b|姓名", re.IGNORECASE)  # This is found in "What is your name?".
_CHINESE = re.compile(r"[\u3400-\u9fff]+")


def columns_headed(headings: Sequence[str], known: str) -> list[int]:
    """Return the places of the columns with one of these headings, in the order in which those are listed."""
    letters = [re.sub(r"[\W\d_]", "", heading.casefold()) for heading in headings]
    return [place for word in known.split() for place, heading in enumerate(letters) if heading == word]


@lru_cache(maxsize=2048)
def words_of(name: str) -> frozenset[str]:
    """Return a name's words without accents, which are the same for "Lovelace, Ada" and "ada lovelace"."""
    letters = (each for each in unicodedata.normalize("NFKD", name) if not unicodedata.combining(each))
    return frozenset(re.findall(r"\w+", "".join(letters).casefold()))


def tidied_name(text: str) -> str:
    return " ".join(printable(from_text(text)).split())


@dataclass(frozen=True)
class NameColumns:
    """NameColumns lists the places of each kind of column. A form may have several, some empty."""

    whole: list[int]
    given: list[int]
    family: list[int]
    ids: list[int]

    @classmethod
    def among(cls, headings: Sequence[str]) -> Self:
        whole, given, family, ids = (
            columns_headed(headings, known) for known in (WHOLE_NAMES, GIVEN_NAMES, FAMILY_NAMES, IDS)
        )
        questions = [place for place, heading in enumerate(headings) if _NAME_IN_A_QUESTION.search(heading)]
        if not (whole or given or family) and len(questions) == 1:
            whole = questions
        return cls(whole, given, family, ids)

    @property
    def count(self) -> int:
        return len(self.whole + self.given + self.family + self.ids)

    def give_whole_names(self, width: int) -> bool:
        """Tell whether a table of so many columns has no part of its names in a column that is not known."""
        return bool(self.whole or (self.given and self.family)) or self.count == width

    def name_in(self, cells: Sequence[str]) -> str:
        """Return a row's name or, if it has none, its id."""
        whole, given, family = (
            _first_filled(cells, places) for places in (self.whole, self.given, self.family)
        )
        # Beside a given name, German and French call the family name just "Name" and "Nom".
        if not family and given and not words_of(given) <= words_of(whole):
            family, whole = whole, ""
        elif not given and family and not words_of(family) <= words_of(whole):
            given, whole = whole, ""
        in_parts = family + given if _CHINESE.fullmatch(family + given) else f"{given} {family}".strip()
        return whole or in_parts or self.id_in(cells)

    def id_in(self, cells: Sequence[str]) -> str:
        return _first_filled(cells, self.ids)


def _first_filled(cells: Sequence[str], places: Sequence[int]) -> str:
    return next((tidied_name(cells[place]) for place in places if place < len(cells) and cells[place]), "")

"""The one way for the reader to be unsure: the window shows its preview, and the command line refuses."""

from dataclasses import dataclass

from gdviz.errors import InputError
from gdviz.i18n import tr

ANSWERS = {
    "table": ("--table 1", "--table 2"),
    "delimiter": ("--delimiter comma", "--delimiter space"),
    "decimal": ("--decimal .", "--decimal ,"),
    "dates": ("--dates dmy", "--dates mdy"),
    "header": ("--header", "--no-header"),
    "transpose": ("--transpose", "--no-transpose"),
}


@dataclass(frozen=True)
class Doubt:
    question: str
    option: str  # the field of ReadOptions that settles it
    column: str | None = None  # if it matters only when this column is used

    @property
    def message(self) -> str:
        first, second = ANSWERS[self.option]
        return f"{self.question} {tr('Say {first} or {second}', first=first, second=second)}"


class UnsureError(InputError):
    def __init__(self, doubt: Doubt) -> None:
        super().__init__(doubt.message)
        self.doubt = doubt

"""A Doubt is the reader's only way to be unsure. The window then asks, and the command line refuses."""

from dataclasses import dataclass

from gdviz.errors import InputError
from gdviz.i18n import tr

# These are the two answers that the command line suggests, by the option that settles a doubt.
_ANSWERS = {
    "table": ("--table 1", "--table 2"),
    "delimiter": ("--delimiter comma", "--delimiter space"),
    "decimal": ("--decimal .", "--decimal ,"),
    "dates": ("--dates dmy", "--dates mdy"),
    "header": ("--header", "--no-header"),
    "transpose": ("--transpose", "--no-transpose"),
}


@dataclass(frozen=True)
class Doubt:
    """A Doubt is a question about a file that only the user can answer."""

    question: str
    option: str  # This field of ReadOptions settles it.
    column: str | None = None  # If a column is named here, the doubt matters only when that column is used.

    @property
    def message(self) -> str:
        """Return the question, followed by the ways to answer it on the command line."""
        first, second = _ANSWERS[self.option]
        advice = tr("Say {first} or {second}", first=first, second=second)
        return f"{self.question} {advice}"


class UnsureError(InputError):
    """An UnsureError is raised when a table is to be used while a doubt about it is unanswered."""

    def __init__(self, doubt: Doubt) -> None:
        super().__init__(doubt.message)
        self.doubt = doubt

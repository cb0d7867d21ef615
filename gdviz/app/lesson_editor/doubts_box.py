"""This module points out the words of a page that were written for other data."""

from PySide6.QtWidgets import QFrame

from gdviz.app.state import lesson_edits
from gdviz.app.state.work import Place
from gdviz.app.state.work_keeper import WorkKeeper
from gdviz.app.widgets.basics import button, label
from gdviz.app.widgets.layout import column, row
from gdviz.i18n import tr
from gdviz.lessons.doubts import open_doubts

MOST_LISTED, LONGEST_LISTED = 12, 140  # The box lists so many texts, of so many characters each.


class DoubtsBox(QFrame):
    """A DoubtsBox lists the page's doubted texts or, once it has none, leads to the next page that has."""

    def __init__(self, keeper: WorkKeeper) -> None:
        super().__init__()
        self._keeper = keeper
        advice = tr(
            "These words were written for other data, and may no longer be true. "
            "Each is hidden until you edit it or keep it. A question waits for its answers too."
        )
        self._advice = label(advice, "warning", wrap=True)
        self.texts = label(role="note", wrap=True)
        self._keep = button(tr("They are still true"), self._keep_all)
        self._next = button("", self._turn_to_next, "link")
        self.setProperty("role", "hint")
        self.setLayout(column(self._advice, self.texts, row(self._keep, None, self._next), margin=0.4))

    def refresh(self) -> None:
        doubts, others = open_doubts(self._keeper.work.page), self._other_doubtful_pages()
        self.setVisible(bool(doubts or others))
        for widget in (self._advice, self.texts, self._keep):
            widget.setVisible(bool(doubts))
        listed = [f"•  {_shortened(text)}" for text in doubts[:MOST_LISTED]]
        self.texts.setText("\n".join([*listed, "…"] if len(doubts) > MOST_LISTED else listed))
        self._next.setVisible(bool(others))
        self._next.setText(tr("Pages to check: {count} ›", count=len(others)))

    @property
    def _index(self) -> int:
        return self._keeper.place.page if self._keeper.place else 0

    def _other_doubtful_pages(self) -> list[int]:
        """List the other pages that have doubted words, beginning with those after this one."""
        pages = self._keeper.work.own_lesson.pages
        others = (*range(self._index + 1, len(pages)), *range(self._index))
        return [index for index in others if open_doubts(pages[index])]

    def _keep_all(self) -> None:
        self._keeper.change(
            lambda work: lesson_edits.with_page_changed(work, lambda page: page.but(doubted=()))
        )

    def _turn_to_next(self) -> None:
        if others := self._other_doubtful_pages():
            self._keeper.turn_to(Place(None, others[0]))


def _shortened(text: str) -> str:
    return text if len(text) <= LONGEST_LISTED else f"{text[:LONGEST_LISTED]}…"

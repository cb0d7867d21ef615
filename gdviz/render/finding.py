"""The strip that says what the check of a student's run has found."""

import math

from gdviz.render.canvas.canvas import Canvas
from gdviz.render.canvas.lettering import wrapped
from gdviz.render.slides.paragraph import NO_BREAK, with_numbers_kept_whole
from gdviz.render.theme.style import Style, blend
from gdviz.reports.explanation import Explanation

HEADLINE_SIZE = 1.13
MOST_REMARKS = 6  # lines


def finding_height(words: Explanation, width: float, buttons_width: float, style: Style) -> int:
    headline, remarks = _finding_lines(words, width, buttons_width, style)
    return math.ceil((1.4 * (len(headline) * HEADLINE_SIZE + len(remarks) * style.small) + 0.9) * style.em)


def paint_finding(canvas: Canvas, words: Explanation, buttons_width: float = 0.0) -> None:
    em, rect, theme = canvas.em, canvas.bounds, canvas.theme
    fill = blend(theme.card, theme.runs[1], 0.14) if words.agrees else theme.highlight
    canvas.rectangle(rect.adjusted(0.5, 0.5, -0.5, -0.5), fill, theme.border, em // 2)
    headline, remarks = _finding_lines(words, rect.width(), buttons_width, canvas.style)
    y = rect.top() + 0.45 * em
    for lines, size, bold in ((headline, HEADLINE_SIZE, True), (remarks, canvas.style.small, False)):
        for line in lines:
            canvas.text(line, (rect.left() + 0.8 * em, y + 0.7 * size * em), theme.ink, size=size, bold=bold)
            y += 1.4 * size * em


def _finding_lines(
    words: Explanation, width: float, buttons_width: float, style: Style
) -> tuple[list[str], list[str]]:
    room = width - 1.6 * style.em
    headline = wrapped(words.headline, room - buttons_width, round(style.em * HEADLINE_SIZE), bold=True)
    remarks = wrapped(with_numbers_kept_whole(" ".join(words.remarks)), room, round(style.em * style.small))
    return headline, [line.replace(NO_BREAK, " ") for line in remarks[:MOST_REMARKS]]

"""This module records the frames of a lesson, as the web page's script reads them."""

from dataclasses import dataclass, field
from typing import Any

from gdviz.analysis.analysis import Analysis
from gdviz.analysis.frame import Frame
from gdviz.analysis.pacing import Pacing
from gdviz.checking.words.explanation import explain
from gdviz.disk import Progress
from gdviz.export.web import takes
from gdviz.export.web.pictures import SvgPanel
from gdviz.export.web.words import HtmlWriter
from gdviz.lessons.beat_steps import goal_of
from gdviz.lessons.frames import OpenPage, at_step, open_lesson_page
from gdviz.lessons.page import Beat, Lesson, Page
from gdviz.lessons.slide import slide_shown, with_numbers
from gdviz.panels.shared.readout import shown_readout
from gdviz.render.arrangement import in_reading_order, size_on_the_web
from gdviz.render.theme.colours import THEMES
from gdviz.render.theme.style import Style
from gdviz.scene.teaching import Quiz
from gdviz.scene.view import PanelName
from gdviz.text.numbers import count, number

EM = 20
MOST_THETAS = 4  # The readout gives so many values of θ at most.
Json = dict[str, Any]


@dataclass
class _AlphaChoice:
    """An _AlphaChoice follows one α through the beats of a page, so each take can build on the last."""

    alpha: float | None  # With None, each beat has its own.
    panels: list[SvgPanel]
    known: list[Analysis] = field(default_factory=list)


class Recording:
    """A Recording has pages. A page has beats, a beat has a take for each α, and a take has frames.

    A frame gives its words and its layers as places in `parts`, where each distinct one is kept once.
    """

    def __init__(self, lesson: Lesson, theme: str, most_frames: int, progress: Progress) -> None:
        self._lesson, self._most_frames, self._progress = lesson, most_frames, progress
        self._style = Style(THEMES[theme], EM, slide=True, printed=True)
        self._place_of_part: dict[str, int] = {}
        self.html_writer = HtmlWriter(self._style.theme)

    @property
    def parts(self) -> list[str]:
        return list(self._place_of_part)

    def record_page(self, index: int) -> Json:
        page = self._lesson.pages[index]
        opened, shown = open_lesson_page(page, 0), _panels_of(page)
        names = in_reading_order(list(shown))
        choices = [
            _AlphaChoice(alpha, [SvgPanel(name, shown, self._style) for name in names])
            for alpha in (None, *takes.other_alphas(page, opened.frame))
        ]
        beats = []
        for place, beat in enumerate(page.beats):
            opened = open_lesson_page(page, place, known=opened.analyses.all)
            beats.append(
                {
                    "asks": beat.quiz is Quiz.ASK,
                    "plays": beat.play,
                    "restarts": beat.changes_run,
                    "takes": [self._record_take(index, opened, choice) for choice in choices],
                }
            )
        return {
            "layout": page.layout,
            "sizes": [size_on_the_web(name, len(names), self._style) for name in names],
            "hasPoints": _has_points(page),
            "beats": beats,
        }

    def _record_take(self, index: int, opened: OpenPage, choice: _AlphaChoice) -> Json:
        page, frame = opened.page, opened.frame
        last = takes.last_step(page, frame)
        if choice.alpha is not None:
            opened = opened.what_if(frame.scene.with_run(alpha=choice.alpha), choice.known)
            frame, choice.known = opened.frame, [opened.analyses.shown]
            # A page with words keeps its own length. One without them follows the other run to its end.
            last = goal_of(Beat(last), frame) if page.texts else takes.last_step(page, frame)
        own_step = goal_of(page.beats[opened.beat], frame)
        can_be_scrubbed = last > 0 and not frame.is_asking
        others = takes.steps_up_to(last, self._most_frames) if can_be_scrubbed else set()
        steps = sorted({own_step, *others})
        pacing, recorded = Pacing(steps[-1]), []
        for step in steps:
            self._progress(index / len(self._lesson.pages))
            shown = frame.but(step=step) if step == own_step else at_step(frame, step)
            words = self._record_words(index, opened, shown)
            recorded.append(
                words | self._record_panels(choice.panels, shown) | {"time": pacing.time_of(step)}
            )
        alpha = frame.analysis.run.alpha
        return {"alpha": alpha, "name": number(alpha), "own": steps.index(own_step), "frames": recorded}

    def _record_words(self, index: int, opened: OpenPage, frame: Frame) -> Json:
        typed = slide_shown(self._lesson, index, opened.beat, frame, is_contradicted=opened.is_contradicted)
        slide, writer = with_numbers(typed, frame.analysis, frame.step), self.html_writer
        return {
            "step": frame.step,
            "label": count(frame.step),
            "heading": self._keep(writer.text(slide.heading)),
            "isQuestion": slide.is_question,
            "caption": self._keep(writer.text(slide.caption)),
            "points": self._keep(writer.points(slide)),
        }

    def _record_panels(self, panels: list[SvgPanel], frame: Frame) -> Json:
        """Record the panels, and the lines that go with them: the readout, and what a check has found."""
        if not panels:
            return {"finding": "", "readout": [], "layers": []}
        layers = [panel.layers(frame) for panel in panels]
        return {
            "finding": _finding(frame),
            "readout": [item for item in shown_readout(frame, MOST_THETAS) if item],
            "layers": [[self._keep(still), self._keep(moving)] for still, moving in layers],
        }

    def _keep(self, part: str) -> int:
        """Keep a part, unless an equal one is kept already, and return its place."""
        return self._place_of_part.setdefault(part, len(self._place_of_part))


def _panels_of(page: Page) -> tuple[PanelName, ...]:
    """Return the panels that a page shows. Beside words or a picture, there is room for only one."""
    if not page.layout.has_plots:
        return ()
    names = page.scene.visible_panels
    return names[:1] if page.picture or _has_points(page) or page.layout.has_title else names


def _has_points(page: Page) -> bool:
    return any(beat.text for beat in page.beats)


def _finding(frame: Frame) -> str:
    if not frame.scene.is_checked:
        return ""
    finding = explain(frame.analysis.checked_scene)
    return f"{finding.headline}. {' '.join(finding.remarks)}"

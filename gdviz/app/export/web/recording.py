"""Going through a lesson as the window does, and keeping every frame."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from gdviz.analysis import curves
from gdviz.analysis.pacing import Pacing
from gdviz.app.export.web.pictures import Pictures
from gdviz.app.export.web.words import Words
from gdviz.app.plots.readout import readout_shown
from gdviz.app.state.editor import Editor
from gdviz.app.state.origin import Origin
from gdviz.app.state.shown_slide import shown_slide
from gdviz.app.state.work import Place
from gdviz.app.state.workspace import Workspace
from gdviz.core.base.arrays import round_down
from gdviz.core.methods.rates import alpha_family
from gdviz.disk import Progress
from gdviz.lessons.page import Beat, Document, Layout, Lesson, Page
from gdviz.lessons.slide import Slide, with_numbers
from gdviz.render.theme.style import THEMES, Style
from gdviz.reports.explanation import explain
from gdviz.scene.teaching import Quiz
from gdviz.scene.view import Overlay
from gdviz.text.numbers import count, number

EM = 20
Record = dict[str, Any]  # as the page's script reads it


class Recording:
    """A page has beats, a beat has a take for each α, and a take has frames. Frames refer to shared parts."""

    def __init__(self, lesson: Lesson, theme: str, most_frames: int, progress: Progress) -> None:
        self._lesson, self._most_frames, self._progress = lesson, most_frames, progress
        self._style = Style(THEMES[theme], EM, slide=True, printed=True)
        self._workspace = workspace = Workspace(lesson.pages[0])
        self._editor = Editor(workspace)
        self._editor.open(Document(lesson=lesson), Origin(None))
        self._editor.set_presenting(True)  # so that another α is a what-if
        self.words = Words(self._style.theme)
        self.parts: dict[str, int] = {}

    def page(self, index: int) -> Record:
        page = self._lesson.pages[index]
        self._turn_to(index, 0)
        has_plots = page.layout is Layout.PLOTS
        names = page.scene.visible_panels[: 1 if page.picture or any(b.text for b in page.beats) else None]
        pictures = Pictures(self._workspace, names if has_plots else (), self._style)
        alphas = self._other_alphas(page) if has_plots else []
        beats = [
            {
                "asks": beat.quiz is Quiz.ASK,
                "plays": beat.play,
                "restarts": beat.changes_run,
                "takes": [self._take(index, place, alpha, pictures) for alpha in (None, *alphas)],
            }
            for place, beat in enumerate(page.beats)
        ]
        return {
            "layout": page.layout,
            "sizes": pictures.sizes,
            "hasPoints": any(b.text for b in page.beats),
            "beats": beats,
        }

    def _turn_to(self, index: int, beat: int) -> None:
        self._editor.turn_to(Place(None, index), beat)
        self._finish()

    def _finish(self) -> None:
        self._progress((self._editor.place or Place(None)).page / len(self._lesson.pages))
        if not self._workspace.analysis.ready:
            self._workspace.finish()

    def _other_alphas(self, page: Page) -> list[float]:
        """If the page has one run, which it takes somewhere, and either speaks of α or says nothing."""
        said = "".join(page.but(notes="").texts)
        is_about_alpha = not said or "α" in said or "alpha" in said or any(beat.alpha for beat in page.beats)
        run = self._workspace.analysis.run
        if not (is_about_alpha and self._last_step(page)) or self._workspace.analysis.compares:
            return []
        is_plain = run.zones is not None and run.settings.follows_gradient
        return (
            alpha_family(run.objective) if is_plain else [round_down(run.alpha * each) for each in (0.3, 3)]
        )

    def _last_step(self, page: Page) -> int:
        """As far as the beats go or, if they stand still and hide nothing, as far as the run does."""
        workspace = self._workspace
        steps = {self._workspace.step_of(beat) for beat in page.beats}
        if page.layout is not Layout.PLOTS or workspace.analysis.empty:
            return 0
        if len(steps) > 1:
            return max(steps)
        is_open = workspace.scene.view.shows(Overlay.PATH) and workspace.playhead.shows_future
        whole = self._workspace.step_of(Beat(curves.steps_in_view(workspace.analysis)))
        return max(whole, *steps) if is_open else 0

    def _take(self, index: int, place: int, alpha: float | None, pictures: Pictures) -> Record:
        workspace, page = self._workspace, self._lesson.pages[index]
        beat = page.beats[place]
        self._turn_to(index, place)
        last = self._last_step(page)
        if alpha is not None:
            workspace.set_run(alpha=alpha)
            self._finish()
            last = self._workspace.step_of(Beat(last)) if page.texts else self._last_step(page)
        own = self._workspace.step_of(beat)
        steps = sorted({own, *(self._steps_to(last) if last and beat.quiz is not Quiz.ASK else ())})
        pacing = Pacing(steps[-1])
        frames = [
            self._frame(beat.but(step=step) if step == own else Beat(step), pictures)
            | {"time": pacing.time_of(step)}
            for step in steps
        ]
        return {
            "alpha": workspace.analysis.run.alpha,
            "name": number(workspace.analysis.run.alpha),
            "own": steps.index(own),
            "frames": frames,
        }

    def _steps_to(self, last: int) -> Iterator[int]:
        """The first few one by one, and then ever further apart."""
        single = self._most_frames // 2
        yield from range(min(single, last) + 1)
        if last > single:
            yield from np.geomspace(single, last, single + 1).round().astype(np.int64).clip(0, last).tolist()
            yield last

    def _frame(self, beat: Beat, pictures: Pictures) -> Record:
        workspace = self._workspace
        self._finish()
        workspace.playhead.show_beat(beat)
        typed, step = shown_slide(self._editor.work, workspace) or Slide("", "", ""), workspace.playhead.step
        slide = with_numbers(typed, workspace.analysis, step)
        readout = readout_shown(workspace, most=4) if pictures.sizes else []
        finding = explain(workspace.analysis) if workspace.scene.is_checked and pictures.sizes else None
        return {
            "step": step,
            "label": count(step),
            "heading": self._shared(self.words.html(slide.heading)),
            "caption": self._shared(self.words.html(slide.caption)),
            "points": self._shared(self.words.points(slide)),
            "finding": f"{finding.headline}. {' '.join(finding.remarks)}" if finding else "",
            "readout": list(filter(None, readout)),
            "layers": [list(map(self._shared, layers)) for layers in pictures.layers()],
        }

    def _shared(self, part: str) -> int:
        return self.parts.setdefault(part, len(self.parts))

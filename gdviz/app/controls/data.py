"""The data set, its columns and the prediction."""

import re
from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QBoxLayout

from gdviz.app.controls.section import Section
from gdviz.app.dialogs.features import choose_features
from gdviz.app.state.editor import Editor
from gdviz.app.state.jobs import job
from gdviz.app.state.workspace import Workspace
from gdviz.app.widgets.basics import Choice, Note, button, label
from gdviz.app.widgets.commands import Commands
from gdviz.app.widgets.field import Field
from gdviz.app.widgets.layout import boxed, column, row, sized
from gdviz.core.costs.landscapes import LANDSCAPES
from gdviz.edits import checks
from gdviz.edits.courses import with_course
from gdviz.edits.data import with_columns, with_query
from gdviz.edits.functions import with_data_again, with_landscape
from gdviz.edits.models import with_loss
from gdviz.i18n import tr
from gdviz.reports import words
from gdviz.reports.data_notes import data_notes
from gdviz.scene.function import GivenFunction
from gdviz.scene.samples import SAMPLES, is_sample, sample_scene
from gdviz.scene.scene import Scene
from gdviz.tables.typed import parse_number
from gdviz.text import verdicts
from gdviz.text.formulas import cost_formula
from gdviz.text.numbers import count, number, typed

OWN_DATA, SEVERAL, FUNCTION = object(), object(), object()
SOURCE_COMMANDS = "function", "open", "generate-line", "generate-wave", "generate-classes", "empty-plot"


class DataSection(Section):
    def __init__(
        self, workspace: Workspace, editor: Editor, commands: Commands, take_data: Callable[[Scene], object]
    ) -> None:
        super().__init__(workspace)
        self.jobs = workspace.jobs
        self._editor, self._commands, self._take_data = editor, commands, take_data
        self.source = Choice(tr("Data set"), self._choose_source)
        self.feature = Choice(tr("Feature column x"), self._choose_feature)
        self.target = Choice(tr("Target column y"), self._choose_target)
        self.query = Field(tr("Predict for these values of x, separated by commas"), self._take_query)
        self.prediction = sized(Note(), 5.2, 1.45)
        self.notes = label(role="warning", wrap=True)
        self._classify = button(tr("y has two values: classify it"), self._use_logistic, "link")
        columns = [
            row(sized(label(name), 0.9), choice) for name, choice in (("x", self.feature), ("y", self.target))
        ]
        self._asking = row(row(label(tr("Predict")), self.query, gap=0.3), self.prediction, gap=0.3)
        self._of_data = boxed(column(*columns, self._asking))
        self.setLayout(
            column(label(tr("Data"), "heading"), self.source, self._of_data, self.notes, self._classify)
        )

    def refresh(self) -> None:
        scene, query = self.workspace.scene, self.workspace.analysis.query.tolist()
        meanings = [
            scene.last_fit.data.column(name).meaning(x)
            for name, x in zip(scene.last_fit.features, query, strict=True)
        ]
        if len(query) > 1 or meanings[0]:
            self.query.display(", ".join(meant or typed(x) for meant, x in zip(meanings, query, strict=True)))
        else:
            self.query.display_number(query[0])
        self.advance()
        if not self.workspace.dragging:  # a new note would shift the controls
            self._show_data()

    def _show_data(self) -> None:
        analysis, scene = self.workspace.analysis, self.workspace.scene
        fit = scene.last_fit
        data, own = fit.data, not is_sample(fit.data)
        sources: dict[object, str] = {OWN_DATA: words.data_title(data)} if own else {}
        sources |= {name: tr(sample.title) for name, sample in SAMPLES.items()}
        current = OWN_DATA if own else data.name
        sources[current] += f" (m = {count(analysis.rows.all.m)})"
        sources |= {name: tr("Hills: {name}", name=tr(each.title)) for name, each in LANDSCAPES.items()}
        sources |= {name: self._commands.named[name].text for name in SOURCE_COMMANDS}
        sources |= {} if scene.problem.typed_formula is None else {FUNCTION: cost_formula(scene)}
        if isinstance(scene.problem, GivenFunction):
            current = scene.problem.text if scene.problem.is_landscape else FUNCTION
        self.source.offer(sources, current)
        names: dict[object, str] = {name: words.column_title(data, name) for name in data.names}
        many = len(fit.features) > 1
        several = tr("{n} features", n=len(fit.features)) if many else tr("Several…")
        self.feature.offer(
            names | ({SEVERAL: several} if len(names) > 2 else {}), SEVERAL if many else fit.features[0]
        )
        self.target.offer(names, fit.target)
        self.query.take_words(any(data.column(name).words for name in fit.features))
        long_query = many or data.column(fit.features[0]).day_zero  # it needs the whole line
        directions = QBoxLayout.Direction
        self._asking.setDirection(directions.TopToBottom if long_query else directions.LeftToRight)
        self._of_data.setVisible(scene.fit is not None)
        run = analysis.run
        lucky = verdicts.lucky_start_note(run, run.verdict()) if run.ready and not analysis.empty else []
        self.notes.setText(" ".join([*data_notes(analysis), *lucky]))
        self.notes.setVisible(bool(self.notes.text()))
        self._classify.setVisible(scene.fit is not None and analysis.rows.suggest_classes)

    def advance(self) -> None:
        analysis = self.workspace.analysis
        if analysis.model:
            prediction = analysis.predicted_by(self.workspace.playhead.now[0].theta)
            self.prediction.say(f"→ {number(prediction)}")

    def _choose_source(self, source: str) -> None:
        workspace, scene = self.workspace, self.workspace.scene
        if source in LANDSCAPES:
            self._show_landscape(source)
        elif source in SAMPLES:
            self._take_data(with_course(sample_scene(source), self._editor.course))
        elif source is OWN_DATA and scene.fit is None:
            workspace.edit(lambda shown: with_data_again(shown.scene))
        elif source in SOURCE_COMMANDS:
            self._commands.actions[source].trigger()
        self.refresh()

    @job
    async def _show_landscape(self, name: str) -> None:
        if await self.workspace.edit(lambda shown: with_landscape(shown.scene, name)):
            self.workspace.playhead.go_to(0)

    def _use_logistic(self) -> None:
        self.workspace.edit(
            lambda shown: checks.checked_again(shown.scene, lambda scene: with_loss(scene, "logistic"))
        )

    def _choose_feature(self, name: str) -> None:
        scene = self.workspace.scene
        features = choose_features(self, scene) if name is SEVERAL else [name]
        fit = scene.last_fit
        self._use(features or fit.features, fit.features[0] if name == fit.target else fit.target)

    def _choose_target(self, name: str) -> None:
        """Choosing a feature as the target swaps the two."""
        scene = self.workspace.scene
        self._use(
            [scene.last_fit.target if feature == name else feature for feature in scene.last_fit.features],
            name,
        )

    def _use(self, features: Sequence[str], target: str) -> None:
        scene = self.workspace.scene

        def with_these_columns(old: Scene) -> Scene:
            return with_columns(old, features, target)

        fit = scene.last_fit
        if target != fit.target or tuple(features) not in (fit.features, fit.chosen):
            self.workspace.edit(lambda shown: checks.checked_again(shown.scene, with_these_columns))
        self.refresh()

    def _take_query(self, text: str) -> None:
        scene = self.workspace.scene
        separator = r"\s*[,;，]\s*" if re.search("[,;，]", text) else r"\s+"
        parts = (
            re.split(separator, text) if len(scene.last_fit.chosen or scene.last_fit.features) > 1 else [text]
        )
        self.workspace.edit(
            lambda shown: (
                with_query(shown.scene, parts, parse_number) if text else shown.scene.with_fit(query=None)
            )
        )

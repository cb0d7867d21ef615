"""The commands that change a run, or move through it."""

from collections.abc import Callable, Iterator
from functools import partial

from gdviz.app.playback.player import SPEEDS, Player
from gdviz.app.state.editor import Editor
from gdviz.app.state.workspace import Change, Workspace
from gdviz.app.widgets.commands import Command, Entry, Submenu, Table
from gdviz.edits import checks
from gdviz.edits.models import with_intercept
from gdviz.edits.opening import started_over
from gdviz.edits.panels import with_scalings_compared
from gdviz.edits.runs import with_alpha_family, with_alpha_times, with_run_pinned, without_pinned
from gdviz.edits.scalings import with_sample_std
from gdviz.i18n import tr
from gdviz.scene.runs import MOST_PINNED
from gdviz.scene.view import PanelName


def run_commands(workspace: Workspace, editor: Editor, player: Player) -> Table:
    def has_examples() -> bool:
        return workspace.analysis.model is not None and not workspace.analysis.empty

    def speeds() -> Iterator[Entry]:
        for speed in SPEEDS:
            yield Command(
                f"{speed:g}×", partial(player.set_speed, speed), checked=partial(speed.__eq__, player.speed)
            )

    def edit(change: Change) -> Callable[[], object]:
        return lambda: workspace.edit(change)

    async def start_over() -> None:
        restart = partial(started_over, course=editor.course)
        if await workspace.edit(lambda shown: checks.checked_again(shown.scene, restart)):
            player.go_to(0)

    return {
        "forward": Command(tr("One step forward"), lambda: player.step_by(1), "Right ]"),
        "back": Command(tr("One step back"), lambda: player.step_by(-1), "Left ["),
        "forward-ten": Command(tr("Ten steps forward"), lambda: player.step_by(10), "Shift+Right"),
        "back-ten": Command(tr("Ten steps back"), lambda: player.step_by(-10), "Shift+Left"),
        "first": Command(tr("First step"), lambda: player.go_to(0), "Home"),
        "last": Command(tr("Last step"), lambda: player.go_to(None), "End"),
        "start-over": Command(tr("Start over"), lambda: workspace.jobs.start(start_over())),
        "alpha-up": Command(tr("Multiply α by 10"), edit(lambda shown: with_alpha_times(shown, 10)), "*"),
        "alpha-down": Command(tr("Divide α by 10"), edit(lambda shown: with_alpha_times(shown, 0.1)), "/"),
        "speed": Submenu(tr("Speed"), speeds),
        "next-phase": Command(tr("Reveal the step in phases"), player.next_phase, "N"),
        "quiz": Command(
            tr("Predict, then reveal"),
            player.toggle_quiz,
            "Q",
            lambda: workspace.playhead.quiz is not None,
            lambda: bool({PanelName.CONTOUR, PanelName.SLICE} & {*workspace.scene.visible_panels}),
        ),
        "hold-intercept": Command(
            tr("Hold the intercept at 0"),
            edit(lambda shown: with_intercept(shown.scene, not shown.scene.last_fit.intercept)),
            checked=lambda: not workspace.scene.last_fit.intercept,
            enabled=lambda: workspace.scene.fit is not None,
        ),
        "sample-std": Command(
            tr("σ divides by m − 1"),
            edit(lambda shown: with_sample_std(shown.scene, not shown.scene.last_fit.sample_std)),
            checked=lambda: workspace.scene.last_fit.sample_std,
            enabled=lambda: has_examples() and workspace.scene.runs.current.scaling == "zscore",
        ),
        "pin": Command(
            tr("Pin to compare"),
            edit(with_run_pinned),
            "P",
            enabled=lambda: len(workspace.scene.runs.pinned) < MOST_PINNED and not workspace.analysis.empty,
        ),
        "alpha-family": Command(
            tr("Compare learning rates"),
            edit(with_alpha_family),
            enabled=lambda: has_examples() and workspace.analysis.objective.quadratic is not None,
        ),
        "compare-scalings": Command(
            tr("Compare scalings"),
            edit(
                lambda shown: with_scalings_compared(
                    shown.scene, not shown.scene.shows_panel(PanelName.SCALINGS)
                )
            ),
            checked=lambda: workspace.scene.shows_panel(PanelName.SCALINGS),
            enabled=has_examples,
        ),
        "unpin-all": Command(
            tr("Unpin all"),
            edit(lambda shown: without_pinned(shown.scene)),
            enabled=lambda: bool(workspace.scene.runs.pinned),
        ),
    }

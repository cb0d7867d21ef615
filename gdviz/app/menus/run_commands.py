"""The commands that change a run, or move through it."""

from collections.abc import Callable, Iterator
from functools import partial

from gdviz.app.playback.player import SPEEDS, Player
from gdviz.app.state.editor import Editor
from gdviz.app.state.workspace import Change, Workspace
from gdviz.app.widgets.commands import Command, Entry, Submenu, Table
from gdviz.edits import checks, edits
from gdviz.edits.opening import started_over
from gdviz.i18n import tr
from gdviz.scene.scene import MOST_PINNED, PanelName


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
        "alpha-up": Command(
            tr("Multiply α by 10"), edit(lambda shown: edits.with_alpha_times(shown, 10)), "*"
        ),
        "alpha-down": Command(
            tr("Divide α by 10"), edit(lambda shown: edits.with_alpha_times(shown, 0.1)), "/"
        ),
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
            edit(lambda shown: edits.with_intercept(shown.scene, not shown.scene.intercept)),
            checked=lambda: not workspace.scene.intercept,
            enabled=lambda: workspace.scene.has_data,
        ),
        "sample-std": Command(
            tr("σ divides by m − 1"),
            edit(lambda shown: edits.with_sample_std(shown.scene, not shown.scene.sample_std)),
            checked=lambda: workspace.scene.sample_std,
            enabled=lambda: has_examples() and workspace.scene.run.scaling == "zscore",
        ),
        "pin": Command(
            tr("Pin to compare"),
            edit(edits.with_run_pinned),
            "P",
            enabled=lambda: len(workspace.scene.pinned) < MOST_PINNED and not workspace.analysis.empty,
        ),
        "alpha-family": Command(
            tr("Compare learning rates"),
            edit(edits.with_alpha_family),
            enabled=lambda: has_examples() and workspace.analysis.objective.quadratic is not None,
        ),
        "compare-scalings": Command(
            tr("Compare scalings"),
            edit(
                lambda shown: edits.with_scalings_compared(
                    shown.scene, not shown.scene.shows_panel(PanelName.SCALINGS)
                )
            ),
            checked=lambda: workspace.scene.shows_panel(PanelName.SCALINGS),
            enabled=has_examples,
        ),
        "unpin-all": Command(
            tr("Unpin all"),
            edit(lambda shown: edits.without_pinned(shown.scene)),
            enabled=lambda: bool(workspace.scene.pinned),
        ),
    }

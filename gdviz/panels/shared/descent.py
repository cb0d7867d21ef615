"""The contour and the slice are both maps on which the runs travel. This module holds what they share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from gdviz.analysis import curves
from gdviz.analysis.frame import Frame, Pointed, Theta
from gdviz.analysis.guess import Miss, miss_of
from gdviz.core.base.arrays import Array, Indices
from gdviz.core.runs.run import Run
from gdviz.edits.runs import with_start_at
from gdviz.i18n import tr
from gdviz.marks.gestures import Action, Answer, Cursor, Drag, Edit, Hover, Spot
from gdviz.marks.labels import KeepClear, Label
from gdviz.marks.looks import (
    ACCENT,
    CARD,
    CURRENT,
    GHOST,
    GLOW,
    GLOW_WIDTH,
    INK,
    MEDIUM,
    THICK,
    THIN,
    look_of,
    run_colour,
)
from gdviz.marks.mark import Mark
from gdviz.marks.room import Room, holds_still
from gdviz.marks.runs import AvoidPath, EdgeArrow, Head, NamesReached, PathAhead, PlacesForNames, Start
from gdviz.marks.shapes import Line, Points, Rings
from gdviz.panels.shared.callouts import callout_marks, theta_of
from gdviz.panels.shared.routes import Journey, names_of_checked_runs, steps_until
from gdviz.reports.guess_words import MISS_WORDS
from gdviz.reports.run_names import curve_names
from gdviz.scene.teaching import Callout, Phase, Quiz, Symbol
from gdviz.scene.view import Hidden, Overlay, PanelName

MOST_GHOST_DOTS = 24
START_REACH = 1 / 25  # The pointer is on the start's ring within this share of the plot's height.
UNDER_A_STAR = 0.4  # A star hides a run's marker that is within so many ems of it.
OF_THE_PLACE = Symbol.PARAMETERS, Symbol.WHICH_PARAMETER, Symbol.COST, Symbol.GRADIENT
OF_THE_STEP = Symbol.ALPHA, Symbol.ASSIGNMENT, Symbol.BETA, Symbol.MEMORY


def head_marks(frame: Frame, room: Room, head: Array, index: int, run: Run) -> list[Mark]:
    """Return the marker of where a run is and, if that is out of view, an arrow towards it."""
    look = look_of(index, run)
    if room.holds(head):
        return [Head(head, look)]
    text = frame.names.reword(tr("θ is out of view")) if index == 0 else ""
    return [Head(head, look), EdgeArrow(head, look, text)]


def ring_if_under_a_star(room: Room, head: Array, stars: Array) -> list[Mark]:
    """Return a ring that tells the back row where the current run is, if a star hides its marker."""
    is_hidden = room.is_slide and (room.distances(stars, head) < UNDER_A_STAR).any()
    return [Rings(head, 1.6, run_colour(0), THICK)] if is_hidden else []


@dataclass(frozen=True)
class DescentMap:
    """A DescentMap knows where each θ lies on one kind of plot, and makes the marks of the runs on it."""

    panel: PanelName
    components: Callable[[Frame], Sequence[int]]  # A position on the plot stands for these θ.
    locate: Callable[[Frame, Array], Array]  # It gives the points of some θ, in the current run's units.
    theta_at: Callable[[Frame, Array], Array]  # It gives the θ of a position.

    def still_marks(self, frame: Frame, room: Room) -> list[Mark]:
        """Return the page's own run behind a what-if, and the paths that the runs will take."""
        journeys, marks = self._journeys(frame, room), self._ghost(frame)
        if frame.scene.view.shows(Overlay.PATH) and frame.shows_future:
            marks += [PathAhead(journey.route) for journey in journeys]
        if not frame.is_dragging:  # Labels are placed only at rest.
            marks += [AvoidPath(journey.route) for journey in journeys]
        if _names_its_runs(frame, room):
            routes = [journey.route for journey in reversed(journeys)]
            marks.append(PlacesForNames(routes, curve_names(frame.analysis)))
        elif not frame.is_dragging:
            marks += names_of_checked_runs(frame, journeys)
        return marks

    def run_marks(self, frame: Frame, room: Room) -> list[Mark]:
        """Return each run's path so far, its start, and where it is now."""
        journeys, glide = self._journeys(frame, room), frame.glide
        flies = glide is not None and glide.from_step is None  # It goes straight there, off its path.
        step = frame.step
        if glide is not None and glide.from_step is not None:
            step = max(step, glide.from_step)  # A step back keeps its segment until the glide is over.
        paths: list[Mark] = []
        starts: list[Mark] = []
        heads: list[Mark] = []
        for journey in journeys:
            look, head = journey.route.look, self._head(frame, journey)
            if step > 0 and frame.scene.view.shows(Overlay.PATH):
                end = journey.at(frame.now[journey.index].step) if flies else head
                paths.append(journey.so_far(step, end))
            starts.append(Start(head if flies and step == 0 else journey.start, look))
            heads += head_marks(frame, room, head, journey.index, journey.run)
        if _names_its_runs(frame, room):
            starts.append(NamesReached(None if frame.shows_future else step))
        return paths + starts + heads

    def current_head(self, frame: Frame, room: Room) -> Array:
        """Return the point at which the current run is drawn."""
        return self._head(frame, self._journeys(frame, room)[-1])

    def lit_marks(self, frame: Frame, room: Room) -> list[Mark]:
        """Light what the symbol under the pointer stands for: the place of θ, and perhaps its step."""
        symbol = frame.pointed.symbol
        if symbol not in (*OF_THE_PLACE, *OF_THE_STEP):
            return []
        head, j, on_axes = (
            self.locate(frame, frame.drawn_thetas[0]),
            frame.pointed.parameter,
            self.components(frame),
        )
        marks: list[Mark] = [Rings(head, 1.3, GLOW, THICK.times(2))]
        if j is not None and j in on_axes:
            foot = np.where(np.arange(2) == on_axes.index(j), head, room.box.corner)
            marks.append(Line(np.array([foot, head]), ACCENT, MEDIUM, dashed=True))
        if symbol in OF_THE_STEP and frame.reveals(Phase.TIMES_ALPHA):
            marks.append(
                Line(np.array([head, self.locate(frame, frame.now[0].next_theta)]), GLOW, GLOW_WIDTH)
            )
        return marks

    def answer_marks(self, frame: Frame) -> list[Mark]:
        """Return where the next step lands, once that is revealed, and the user's guess if there is one."""
        is_revealed = frame.quiz is Quiz.REVEAL or (frame.phase is Phase.MOVE and not frame.is_asking)
        if not is_revealed and frame.guess is None:
            return []
        landing = self.locate(frame, frame.now[0].next_theta)
        marks: list[Mark] = [KeepClear(landing, 1.2)]
        if frame.guess is not None:
            guess = self.locate(frame, np.array(frame.guess))
            text = tr("your guess")
            if is_revealed:
                marks.append(Line(np.array([guess, landing]), INK, THIN, dashed=True))
                text = tr(MISS_WORDS[miss_of(frame, frame.guess)].label)
            marks += [
                Points(guess, 0.9, ACCENT, CARD, "x"),
                Label(text, guess, ACCENT, gaps=(1.1, 2.2, 3.3)),
            ]
        if is_revealed and frame.analysis.broken_run:  # Beside broken code, "next step" could mean either.
            name = Label(curve_names(frame.analysis)[0], landing, CURRENT, True, (1.1, 1.8))
            marks += [Rings(landing, 1.0, run_colour(0)), name]
        elif is_revealed:
            marks += [Rings(landing, 1.0, INK), Label(tr("next step"), landing, gaps=(1.1, 1.8))]
        return marks

    def callouts(self, frame: Frame, room: Room) -> list[Mark]:
        def place_of(callout: Callout) -> Array | None:
            theta = theta_of(callout.at, frame)
            return None if theta is None else self.locate(frame, theta)

        return callout_marks(frame, room, self.panel, place_of)

    def hover(self, frame: Frame, room: Room, spot: Spot) -> Hover:
        start = self._journeys(frame, room)[-1].start
        is_on_start = room.distances(start, spot.at) < START_REACH * room.height
        cursor = Cursor.OPEN_HAND if is_on_start else Cursor.CROSS
        if frame.quiz is Quiz.REVEAL or frame.guess is not None:  # A tip would cover the guess.
            return Hover(cursor)
        return Hover(cursor, Pointed(theta=self._theta(frame, spot.rounded)))

    def grab(self, frame: Frame, room: Room, spot: Spot) -> Drag:
        """Answer the question if one is being asked, and otherwise move the start."""
        if frame.is_asking:
            guess = self._theta(frame, spot.rounded)
            reveals = room.is_presenting or miss_of(frame, guess) is Miss.CLOSE  # A class has one try.
            return Drag([Answer(guess, reveals)], on_move=lambda _: [])
        components = self.components(frame)

        def move_start(to: Spot) -> list[Action]:
            values = to.rounded[: len(components)].tolist()
            return [Edit(lambda shown: with_start_at(shown, components, values))]

        return Drag(move_start(spot), move_start)

    def nudge_guess(self, frame: Frame, room: Room, ems: Array) -> Theta:
        theta = frame.now[0].theta if frame.guess is None else np.array(frame.guess)
        return self._theta(frame, self.locate(frame, theta) + room.from_ems(ems))

    def _theta(self, frame: Frame, position: Array) -> Theta:
        return tuple(self.theta_at(frame, position).tolist())

    def _head(self, frame: Frame, journey: Journey) -> Array:
        if frame.glide:
            return self.locate(frame, frame.drawn_thetas[journey.index])
        return journey.at(frame.now[journey.index].step)

    def _journeys(self, frame: Frame, room: Room) -> list[Journey]:
        """Return the runs in the order of drawing, which has the current one last."""
        still = frame.without_motion

        def follow_all() -> list[Journey]:
            journeys = [self._journey(still, index, run) for index, run in enumerate(still.analysis.paths)]
            return journeys[::-1]

        return room.memory.recall(Journey, still, follow_all)

    def _journey(self, frame: Frame, index: int, run: Run) -> Journey:
        def locate(steps: Indices) -> Array:
            return self.locate(frame, frame.analysis.in_view_units(run, run.thetas(steps)))

        return Journey.of(index, run, steps_until(run, curves.path_end(frame.analysis, run)), locate)

    def _ghost(self, frame: Frame) -> list[Mark]:
        ghost, view = frame.ghost, frame.scene.view
        marks: list[Mark] = []
        if ghost and view.shows(Overlay.PATH) and not frame.is_asking:
            path = self.locate(frame, ghost.ghost_path())
            # The dots show the path even where its line lies under J's own curve.
            marks += [
                Line(path, GHOST),
                Points(path[1:MOST_GHOST_DOTS], 0.5, GHOST),
                Rings(path[0], 0.7, GHOST),
            ]
        if ghost and not view.hides(Hidden.MINIMUM):
            marks.append(Points(self.locate(frame, ghost.ghost_minima()), 1.1, GHOST, symbol="star"))
        return marks


@holds_still
def _names_its_runs(frame: Frame, room: Room) -> bool:
    """Tell whether the runs are named on the map. On a slide they are, if nothing else tells them apart."""
    scene = frame.scene
    if frame.is_dragging or not room.is_slide or scene.is_checked or not scene.view.shows(Overlay.PATH):
        return False
    are_named_elsewhere = PanelName.COST in room.neighbours or PanelName.RUNS in room.neighbours
    differ_beyond_their_starts = len({run.but(start=None) for run in scene.runs.all}) > 1
    return (differ_beyond_their_starts or frame.analysis.broken_run is not None) and not are_named_elsewhere

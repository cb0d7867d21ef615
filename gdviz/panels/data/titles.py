"""These functions give the words around the data plot: its heading, its axes and its footnotes."""

from gdviz.analysis.frame import Frame
from gdviz.core.data.dataset import Column
from gdviz.i18n import tr
from gdviz.marks.labels import Footnotes
from gdviz.marks.panel import Axis, Heading, Plot, ThirdAxis
from gdviz.marks.room import Room, holds_still
from gdviz.marks.scales import Labelled, scale_of
from gdviz.panels.data import plane
from gdviz.panels.data.examples import MOST_MARKERS, has_a_key
from gdviz.panels.data.two_answers import words_of_target
from gdviz.panels.shared.points import sampled_rows
from gdviz.reports.data_words import class_names, with_unit
from gdviz.reports.scaling_words import scaling_formula, scaling_rule, y_scaling_in_numbers
from gdviz.scene.view import Hidden, Overlay, PanelName
from gdviz.text.columns import column_as_shown
from gdviz.text.numbers import count
from gdviz.text.traits import percentage


def heading(frame: Frame, room: Room) -> Heading:
    problem = frame.scene.problem
    if problem.maps_classes:
        title = tr("Classes and boundary")
    elif problem.plots_examples or frame.scene.draws_a_plane:
        title = tr("Data and hypothesis")
    else:
        title = tr("Predicted against actual")
    if frame.analysis.is_empty or not frame.scene.view.shows(Overlay.LINE):
        return Heading(title)
    return Heading(title, _forms_of_hypothesis(frame, room))


def plots(frame: Frame, room: Room) -> list[Plot]:
    across, up = axis_columns(frame)
    box = frame.own_camera(PanelName.DATA).box
    if frame.scene.draws_a_plane:
        upright = ThirdAxis(
            with_unit(target_column(frame)), *plane.heights(frame), frame.angles, starts_at_floor=True
        )
        return [Plot(_axis(across, ""), _axis(up, ""), box, third_axis=upright)]
    of_x, of_y = _scaling_notes(frame)
    if room.has_controls:  # The sidebar says how x is scaled.
        of_x = ""
    upwards = _axis(up, of_y)
    if words := words_of_target(frame):
        upwards = upwards._replace(scale=Labelled(tuple((y, f"{word}  {y}") for y, word in enumerate(words))))
    return [Plot(_axis(across, of_x), upwards, box, caption_lines=int(has_a_key(frame, room)))]


def axis_columns(frame: Frame) -> tuple[Column, Column]:
    """Return what is plotted across, and what is plotted up or, in three dimensions, along the floor."""
    fit = frame.scene.last_fit
    features = [column_as_shown(fit.data, name) for name in fit.features[:2]]
    if fit.maps_classes or frame.scene.draws_a_plane:
        return features[0], features[1]
    y = target_column(frame)
    if fit.classifies:
        y = Column(tr("probability of {name}", name=class_names(frame.analysis)[1]))
    if fit.plots_examples:
        return features[0], y
    actual = Column(tr("class")) if fit.classifies else y
    return actual, y.but(name=frame.names.reword(tr("predicted h(x)")), unit="")


def target_column(frame: Frame) -> Column:
    return column_as_shown(frame.scene.last_fit.data, frame.scene.last_fit.target)


@holds_still
def footnotes(frame: Frame, room: Room) -> Footnotes:
    if frame.scene.problem.plots_examples and (frame.adds_points or frame.analysis.is_empty):
        return Footnotes(_how_to_edit(frame), at_top=True)
    return Footnotes(_notes_on_held_out_rows(frame) + _notes_on_sample(frame), at_top=True)


def _forms_of_hypothesis(frame: Frame, room: Room) -> list[str]:
    """Return h in the units of θ. If the readout does not give the data's units too, the first form does."""
    scene, fit, names = frame.scene, frame.scene.last_fit, frame.names
    theta, model = frame.now[0].theta, frame.analysis.current_model
    plain = names.hypothesis(theta, scaled=True)
    if fit.classifies:
        accuracy = tr("accuracy {share}", share=percentage(model.accuracy(theta)))
        return [f"{plain};  {accuracy}", accuracy]
    forms = [plain]
    readout_is_shown = room.has_controls and not scene.view.hides(Hidden.READOUT)
    if scene.is_scaled and len(fit.features) == 1 and names.writes_terms_out and not readout_is_shown:
        original = model.scaler.to_original(theta)
        if scene.is_y_scaled:
            forms.insert(0, f"{plain};  {names.hypothesis(original)}")
        else:
            forms.insert(0, f"{plain} = {names.linear_form(original)}")
    if fit.degree > 1:
        forms.append(tr("degree {degree}", degree=fit.degree))
    return forms


def _axis(column: Column, note: str) -> Axis:
    title = with_unit(column)
    return Axis(f"{title};  {note}" if note else title, scale_of(column), column)


def _scaling_notes(frame: Frame) -> tuple[str, str]:
    """Return how x is scaled, and how y is. Each is empty if it need not be said."""
    scene = frame.scene
    if not scene.is_scaled or not scene.view.shows(Overlay.LINE) or scene.view.hides(Hidden.HEADINGS):
        return "", ""
    if frame.moves_points:  # The numbers would change with each frame.
        return scaling_rule(scene), ""
    of_x = scaling_formula(frame.analysis)
    if scene.is_y_scaled and scene.problem.plots_examples:
        return of_x, y_scaling_in_numbers(frame.analysis.current_model.scaler)
    return of_x, ""


def _how_to_edit(frame: Frame) -> list[str]:
    adding = tr("Click to add a point. Drag to move it.")
    if frame.scene.problem.maps_classes:
        name = class_names(frame.analysis)[frame.new_class]
        adding = tr("Click to add a point of class {name}. C switches.", name=name)
    return [adding, tr("Right-click a point to delete it.")]


def _notes_on_held_out_rows(frame: Frame) -> list[str]:
    rows = frame.analysis.rows
    if rows.held_out is None:
        return []
    if rows.all.m > MOST_MARKERS and frame.scene.problem.plots_examples:  # A density has no hollow points.
        return [tr("Rows held out: {rows}", rows=count(rows.held_out.m))]
    return [] if frame.scene.view.hides(Hidden.HEADINGS) else [tr("Hollow: held out")]


def _notes_on_sample(frame: Frame) -> list[str]:
    problem, view, m = frame.scene.problem, frame.scene.view, frame.analysis.examples.m
    shown = len(sampled_rows(m, problem.plots_examples))
    if shown == m or problem.maps_classes:
        return []
    if not problem.plots_examples:
        return [tr("Showing {shown} of {m} examples", shown=count(shown), m=count(m))]
    if view.shows(Overlay.RESIDUALS) or view.shows(Overlay.SQUARES):
        return [tr("Errors of {shown} of {m} examples", shown=count(shown), m=count(m))]
    return []

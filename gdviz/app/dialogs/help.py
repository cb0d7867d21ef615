"""This module shows the list of keys, and the About box."""

from html import escape

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMessageBox, QTextBrowser, QWidget

from gdviz.app.dialogs import prompts
from gdviz.app.dialogs.base import Dialog
from gdviz.app.widgets.basics import named
from gdviz.app.widgets.commands import Commands
from gdviz.bundle import licences_folder
from gdviz.i18n import tr


def show_keys(parent: QWidget, commands: Commands) -> None:
    """Open a list of what the mouse does, and of every command that has a key."""
    native = QKeySequence.SequenceFormat.NativeText
    mouse = {
        tr("Drag on the contour"): tr("Set the start"),
        tr("Drag the line or a point"): tr("Move it"),
        tr("Wheel; Shift+drag"): tr("Zoom; pan"),
        tr("Wheel over an axis"): tr("Zoom along that axis"),
        tr("Right-click a panel"): tr("Options of this panel"),
        tr("Double-click a title"): tr("Maximise"),
    }
    keys = {}
    for action in commands.actions.values():
        if key_names := [key.toString(native) for key in action.shortcuts()]:
            keys["  |  ".join(key_names)] = action.text()
    rows = (
        f"<tr><td><b>{escape(how)}</b></td><td>{escape(what)}</td></tr>"
        for how, what in (mouse | keys).items()
    )
    dialog = Dialog(parent, tr("Keys and mouse"))
    text = named(QTextBrowser(), tr("Keys and mouse"))
    text.setHtml(f"<table cellpadding=4>{''.join(rows)}</table>")
    dialog.lay_out(text, size=(42, 44), ok=False)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.bring_up()


def show_about(parent: QWidget) -> None:
    from importlib.metadata import version  # It is slow to import, and seldom needed.

    about = tr("Gradient descent on linear regression, exact at any step.")
    credit = tr("House prices: Dean De Cock, “Ames, Iowa”, Journal of Statistics Education 19(3), 2011.")
    credit += "\n" + tr(
        "Penguins: Gorman, Williams and Fraser, PLoS ONE 9(3), 2014, and Palmer Station Antarctica LTER."
    )
    text = f"gdviz {version('gdviz')}\n\n{about}\n\n{credit}\n\n{_licence_notice()}"
    prompts.tell(parent, text, QMessageBox.Icon.Information)


def _licence_notice() -> str:
    """Say which parts by others this copy holds. A packaged copy has a folder of their licences."""
    if (folder := licences_folder()) is None:
        return tr("It uses Qt and PySide6 under the LGPL, and the fonts Inter, DejaVu and STIX Two Math.")
    names = ", ".join(sorted((part.name for part in folder.iterdir()), key=str.casefold))
    return tr("This copy contains {names}. Their licences are in {folder}", names=names, folder=folder)

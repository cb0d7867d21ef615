"""Commands are declared as data, which feeds the menus, the keys, the panels' buttons and the help."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget


@dataclass(frozen=True)
class Command:
    text: str
    run: Callable[[], object]
    keys: str = ""  # several are separated by spaces
    checked: Callable[[], bool] | None = None
    enabled: Callable[[], bool] | None = None
    short: str = ""  # the text on a panel's button, if it differs
    everywhere: bool = False  # its key works in the dialogs that stay open, too


@dataclass(frozen=True)
class Submenu:
    """Its entries are made each time the menu opens. Without a text, they stand in the menu itself."""

    text: str
    entries: Callable[[], Iterable["Entry"]]
    enabled: Callable[[], bool] | None = None


Entry = str | Command | Submenu  # a command's name, "-" for a separator, or something unnamed


class Commands(QObject):
    def __init__(self, window: QWidget, table: dict[str, Command | Submenu]) -> None:
        super().__init__(window)
        self._table = table
        self.named = {name: entry for name, entry in table.items() if isinstance(entry, Command)}
        self.actions = {name: self._action(command, self) for name, command in self.named.items()}
        window.addActions(list(self.actions.values()))  # the keys work while the menu bar is hidden

    def refresh(self, names: Iterable[str] = ()) -> None:
        """Bring these actions up to date, or all of them."""
        for name in names or self.named:
            _update(self.actions[name], self.named[name])

    def menu(self, text: str, entries: Callable[[], Iterable[Entry]], parent: QWidget) -> QMenu:
        menu = QMenu(text, parent)
        menu.aboutToShow.connect(lambda: self.fill(menu, entries()))
        return menu

    def fill(self, menu: QMenu, entries: Iterable[Entry]) -> None:
        self.refresh()
        for submenu in menu.findChildren(QMenu, options=Qt.FindChildOption.FindDirectChildrenOnly):
            submenu.deleteLater()
        menu.clear()
        self._add(menu, entries)

    def _add(self, menu: QMenu, entries: Iterable[Entry]) -> None:
        for entry in entries:
            found = self._table.get(entry) if isinstance(entry, str) else entry
            if found is None:
                menu.addSeparator()
            elif isinstance(found, Submenu) and not found.text:
                self._add(menu, found.entries())
            elif isinstance(found, Submenu):
                submenu = QMenu(found.text, menu)
                self._add(submenu, found.entries())
                menu.addMenu(submenu).setEnabled(found.enabled is None or found.enabled())
            else:
                menu.addAction(self.actions[entry] if isinstance(entry, str) else self._action(found, menu))

    def _action(self, command: Command, parent: QObject) -> QAction:
        action = QAction(command.text, parent)
        action.setCheckable(command.checked is not None)
        action.setShortcuts([QKeySequence(key) for key in command.keys.split()])
        action.setProperty("everywhere", command.everywhere)
        action.triggered.connect(lambda: self._run(command))
        _update(action, command)
        return action

    def _run(self, command: Command) -> None:
        command.run()
        if command.checked:
            self.refresh()  # Qt has flipped the check mark, whether or not the command agreed


def _update(action: QAction, command: Command) -> None:
    if command.checked:
        action.setChecked(command.checked())
    if command.enabled:
        action.setEnabled(command.enabled())


def literal(text: str) -> str:
    """The user's text for a menu or a button, where & would mark a key."""
    return text.replace("&", "&&")

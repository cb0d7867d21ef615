"""Commands are declared as data, which feeds the menus, the keys, the panels' buttons and the help."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from gdviz.app.widgets.symbol_keys import SymbolKeys

SEPARATOR = "-"


@dataclass(frozen=True)
class Command:
    """A Command is something that the user can ask for, from a menu, with a key or with a button."""

    text: str
    run: Callable[[], object]
    keys: str = ""  # Several keys are separated by spaces.
    _: KW_ONLY
    checked: Callable[[], bool] | None = None
    enabled: Callable[[], bool] | None = None
    short: str = ""  # This is the text on a button, if it differs from that in a menu.
    everywhere: bool = False  # If this is set, the keys also work in the dialogs that stay open.
    in_practice: bool = False  # If this is set, the keys also work while an exercise covers the scene.
    # The role says where macOS puts the command. Left to itself, it would guess from the text.
    role: QAction.MenuRole = QAction.MenuRole.NoRole


@dataclass(frozen=True)
class Submenu:
    """A Submenu is a titled list of entries. If its text is empty, the entries stand in the menu above."""

    text: str
    entries: Callable[[], Iterable["Entry"]]
    _: KW_ONLY
    enabled: Callable[[], bool] | None = None
    changing: bool = True  # If this is set, the entries are made again each time that the submenu opens.
    lazy: bool = False  # A lazy one is empty until it opens, which macOS allows only outside the menu bar.

    @staticmethod
    def of(text: str, entries: Sequence["Entry"]) -> "Submenu":
        """Make a submenu whose entries never change."""
        return Submenu(text, lambda: entries, changing=False)


Entry = str | Command | Submenu  # A string is the name of a command or of a submenu, or SEPARATOR.
CommandsByName = dict[str, Command | Submenu]


class _Menu(QMenu):
    """A _Menu shows a Submenu, and asks whether it is enabled each time that the menu above it opens."""

    def __init__(self, content: Submenu, parent: QWidget) -> None:
        super().__init__(content.text, parent)
        self._is_enabled = content.enabled
        self.menuAction().setMenuRole(QAction.MenuRole.NoRole)
        self._update_enabled()
        if isinstance(parent, QMenu):
            parent.aboutToShow.connect(self._update_enabled)

    def _update_enabled(self) -> None:
        self.setEnabled(self._is_enabled is None or self._is_enabled())


class Commands(QObject):
    """Commands turns a window's commands into Qt's actions and menus, and keeps those up to date.

    Every command's function is handed to `carry_out`, which decides whether and when to call it.
    """

    def __init__(
        self, window: QWidget, by_name: CommandsByName, carry_out: Callable[[Callable[[], object]], None]
    ) -> None:
        super().__init__(window)
        self._by_name = by_name
        self._carry_out = carry_out
        self.named = {name: entry for name, entry in by_name.items() if isinstance(entry, Command)}
        self.actions = {name: self._make_action(command, self) for name, command in self.named.items()}
        window.addActions(list(self.actions.values()))  # The keys must work without the menu bar too.
        window.installEventFilter(SymbolKeys(self.actions.values(), self))

    def refresh(self, names: Iterable[str] = ()) -> None:
        """Bring the actions of these names up to date, or all of them if no name is given."""
        for name in names or self.named:
            _update(self.actions[name], self.named[name])

    def menu(self, content: Submenu, parent: QWidget) -> QMenu:
        """Make a menu. Unless it is lazy it is filled at once, because macOS does not show an empty menu."""
        menu = _Menu(content, parent)
        if not content.lazy:
            self._add(menu, content.entries())
        if content.changing:
            menu.aboutToShow.connect(lambda: self._refill(menu, content.entries()))
        else:
            menu.aboutToShow.connect(self.refresh)
        return menu

    def popup(self, entries: Callable[[], Iterable[Entry]], parent: QWidget) -> QMenu:
        """Make a menu outside the menu bar, which is filled only when it opens."""
        menu = QMenu(parent)
        menu.aboutToShow.connect(lambda: self._refill(menu, entries()))
        return menu

    def _refill(self, menu: QMenu, entries: Iterable[Entry]) -> None:
        self.refresh()
        for submenu in menu.findChildren(QMenu, options=Qt.FindChildOption.FindDirectChildrenOnly):
            submenu.deleteLater()
        menu.clear()
        self._add(menu, entries)

    def _add(self, menu: QMenu, entries: Iterable[Entry]) -> None:
        for entry in entries:
            match entry:
                case str() if entry in self.actions:
                    menu.addAction(self.actions[entry])
                case str() if entry in self._by_name:
                    self._add(menu, [self._by_name[entry]])
                case str():
                    menu.addSeparator()
                case Submenu(text=""):
                    self._add(menu, entry.entries())
                case Submenu():
                    menu.addMenu(self.menu(entry, menu))
                case Command():
                    menu.addAction(self._make_action(entry, menu))

    def _make_action(self, command: Command, parent: QObject) -> QAction:
        action = QAction(command.text, parent)
        action.setCheckable(command.checked is not None)
        action.setMenuRole(command.role)
        action.setShortcuts([QKeySequence(key) for key in command.keys.split()])
        action.setProperty("everywhere", command.everywhere)
        action.setProperty("in_practice", command.in_practice)
        action.triggered.connect(lambda: self._run(command))
        _update(action, command)
        return action

    def _run(self, command: Command) -> None:
        self._carry_out(command.run)
        if command.checked:
            self.refresh()  # Qt has flipped the check mark, whether or not the command agreed


def _update(action: QAction, command: Command) -> None:
    if command.checked:
        action.setChecked(command.checked())
    if command.enabled:
        action.setEnabled(command.enabled())


def literal(text: str) -> str:
    """Escape the user's text for a menu or a button, where & would mark a key."""
    return text.replace("&", "&&")

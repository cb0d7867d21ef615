"""Commands are declared as data, which feeds the menus, the keys, the panels' buttons and the help."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from gdviz.app.widgets.symbol_keys import SymbolKeys

Role = QAction.MenuRole
Act = Callable[[], object]


@dataclass(frozen=True)
class Command:
    text: str
    run: Act
    keys: str = ""  # several are separated by spaces
    checked: Callable[[], bool] | None = None
    enabled: Callable[[], bool] | None = None
    short: str = ""  # the text on a panel's button, if it differs
    everywhere: bool = False  # its key works in the dialogs that stay open, too
    role: Role = Role.NoRole  # where macOS puts it; left to itself, it would guess from the text


@dataclass(frozen=True)
class Submenu:
    """Without a text, its entries stand in the menu itself."""

    text: str
    entries: Callable[[], Iterable["Entry"]]
    enabled: Callable[[], bool] | None = None
    changing: bool = True  # whether its entries must be made again each time it opens
    lazy: bool = False  # whether it stays empty until then, which macOS allows only outside the menu bar


Entry = str | Command | Submenu  # a command's name, "-" for a separator, or something unnamed
Table = dict[str, Command | Submenu]  # by name


class _Menu(QMenu):
    def __init__(self, content: Submenu, parent: QWidget) -> None:
        super().__init__(content.text, parent)
        self._enabled = content.enabled
        self.menuAction().setMenuRole(Role.NoRole)
        self._follow()
        if isinstance(parent, QMenu):
            parent.aboutToShow.connect(self._follow)

    def _follow(self) -> None:
        self.setEnabled(self._enabled is None or self._enabled())


class Commands(QObject):
    def __init__(self, window: QWidget, table: Table, carry_out: Callable[[Act], None]) -> None:
        """`carry_out` is handed every command's function, and decides whether and when to call it."""
        super().__init__(window)
        self._table, self._carry_out = table, carry_out
        self.named = {name: entry for name, entry in table.items() if isinstance(entry, Command)}
        self.actions = {name: self._action(command, self) for name, command in self.named.items()}
        window.addActions(list(self.actions.values()))  # the keys work while the menu bar is hidden
        window.installEventFilter(SymbolKeys(self.actions.values(), self))

    def refresh(self, names: Iterable[str] = ()) -> None:
        """Bring these actions up to date, or all of them."""
        for name in names or self.named:
            _update(self.actions[name], self.named[name])

    def menu(self, content: Submenu, parent: QWidget) -> QMenu:
        """It is filled at once, because macOS does not show an empty menu."""
        menu = _Menu(content, parent)
        self._add(menu, () if content.lazy else content.entries())
        if content.changing:
            menu.aboutToShow.connect(lambda: self._refill(menu, content.entries()))
        else:
            menu.aboutToShow.connect(self.refresh)
        return menu

    def popup(self, entries: Callable[[], Iterable[Entry]], parent: QWidget) -> QMenu:
        """A menu outside the menu bar, which can wait to be filled."""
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
            found = self._table.get(entry) if isinstance(entry, str) else entry
            if found is None:
                menu.addSeparator()
            elif isinstance(found, Submenu) and not found.text:
                self._add(menu, found.entries())
            elif isinstance(found, Submenu):
                menu.addMenu(self.menu(found, menu))
            else:
                menu.addAction(self.actions[entry] if isinstance(entry, str) else self._action(found, menu))

    def _action(self, command: Command, parent: QObject) -> QAction:
        action = QAction(command.text, parent)
        action.setCheckable(command.checked is not None)
        action.setMenuRole(command.role)
        action.setShortcuts([QKeySequence(key) for key in command.keys.split()])
        action.setProperty("everywhere", command.everywhere)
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
    """The user's text for a menu or a button, where & would mark a key."""
    return text.replace("&", "&&")

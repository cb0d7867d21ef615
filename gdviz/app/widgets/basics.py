"""Labels, buttons and lists."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QLabel,
    QPushButton,
    QSizePolicy,
    QStyle,
    QStyleOptionComboBox,
    QStylePainter,
)

from gdviz.app.widgets.commands import Commands
from gdviz.app.widgets.layout import W, sized
from gdviz.app.widgets.painted import Painted
from gdviz.render.canvas.canvas import Canvas


def named(widget: W, name: str) -> W:
    """For screen readers."""
    widget.setAccessibleName(name)
    return widget


def label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    widget = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    widget.setProperty("role", role)
    return widget


def button(
    text: str, run: Callable[[], object], role: str = "", tip: str = "", checkable: bool = False
) -> QPushButton:
    """A click leaves the focus where it was, so that the stepping keys go on working."""
    widget = named(QPushButton(text), tip or text)
    widget.setCheckable(checkable)
    widget.setToolTip(tip)
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    widget.setProperty("role", role)
    widget.setAutoDefault(False)
    widget.clicked.connect(lambda: run())
    return widget


def check_box(text: str, toggle: Callable[[bool], object]) -> QCheckBox:
    widget = named(QCheckBox(text), text)
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    widget.clicked.connect(lambda: toggle(widget.isChecked()))
    return widget


def with_key(action: QAction) -> str:
    key = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
    return f"{action.text()}  ({key})" if key else action.text()


class CommandButton(QPushButton):
    def __init__(self, commands: Commands, name: str, role: str = "", text: str | None = None) -> None:
        command, self._action = commands.named[name], commands.actions[name]
        super().__init__((command.short or command.text) if text is None else text)
        self.setObjectName(name)
        self.setProperty("role", role)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setToolTip(with_key(self._action))
        self.setAccessibleName(command.text)
        self.setCheckable(self._action.isCheckable())
        self.clicked.connect(self._run)
        self._action.changed.connect(self._follow)
        self._follow()

    def _run(self) -> None:
        self._action.trigger()
        self._follow()

    def _follow(self) -> None:
        self.setEnabled(self._action.isEnabled())
        self.setChecked(self._action.isChecked())


class Choice(QComboBox):
    """A list of values. Only the user's own choice is reported."""

    def __init__(self, name: str, choose: Callable[[Any], object]) -> None:
        super().__init__()
        named(self, name).setToolTip(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(2)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setMaxVisibleItems(20)
        self._options: dict[Any, str] = {}
        self.activated.connect(lambda: choose(self.value))

    @property
    def value(self) -> Any:
        return list(self._options)[self.currentIndex()] if self.currentIndex() >= 0 else None

    def offer(self, options: dict[Any, str], current: Any) -> None:
        if list(options.items()) != list(self._options.items()):
            self._options = options
            self.clear()
            self.addItems(list(options.values()))
        self.setCurrentIndex(list(options).index(current) if current in options else -1)

    def showPopup(self) -> None:
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + 3 * self.fontMetrics().height())
        super().showPopup()

    def paintEvent(self, event: QPaintEvent) -> None:
        """As Qt's, but a long name ends in an ellipsis, not in half a letter."""
        option = QStyleOptionComboBox()
        self.initStyleOption(option)
        room = self.width() - 2 * self.fontMetrics().height()
        option.currentText = self.fontMetrics().elidedText(
            self.currentText(), Qt.TextElideMode.ElideRight, room
        )
        painter = QStylePainter(self)
        painter.drawComplexControl(QStyle.ComplexControl.CC_ComboBox, option)
        painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)
        painter.end()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling past a list must not change the data


class Note(Painted):
    """One quiet line. Unlike a label, a new text never makes the window lay itself out again."""

    def __init__(self) -> None:
        super().__init__()
        self.text = ""
        sized(self, height=1.45).setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def say(self, text: str) -> None:
        if text != self.text:
            self.text = text
            self.setAccessibleName(text)
            self.update()

    def draw(self, canvas: Canvas) -> None:
        canvas.text(
            self.text, (0, self.height() / 2), canvas.theme.muted, size=canvas.style.small, room=self.width()
        )

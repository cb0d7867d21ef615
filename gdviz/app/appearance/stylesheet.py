"""This module sets the look of Qt's own widgets."""

from importlib.resources import files
from pathlib import Path

from gdviz.render.finding import HEADLINE_SIZE, Tone, fill_for
from gdviz.render.theme.colours import blend
from gdviz.render.theme.fonts import code_font, font
from gdviz.render.theme.style import Style

# These colours are the same in both themes, because the icons that lie on them are.
TICKED_BOX = "#0072B2"
BEHIND_DARK_ICONS = "#CBD3DD"


def stylesheet(style: Style) -> str:
    """Return the window's style sheet. A widget picks a special look with its "role" property."""
    theme, em = style.theme, style.em
    families = ", ".join(f'"{family}"' for family in font(em).families())
    code_families = ", ".join(f'"{family}"' for family in code_font(em).families())
    tones = " ".join(f'[tone="{tone}"] {{ background: {fill_for(tone, theme)}; }}' for tone in Tone)
    hover = blend(theme.card, theme.accent, 0.1)
    disabled = blend(theme.card, theme.muted, 0.5)
    edge = theme.card if style.presenting else theme.border
    pad, radius = round(em * 0.33), round(em * 0.35)
    return f"""
        * {{ font-family: {families}; font-size: {em}px; color: {theme.ink}; }}
        *:disabled {{ color: {disabled}; }}
        QMainWindow {{ background: {theme.card if style.presenting else theme.window}; }}
        QDialog, QMenuBar, QMenu, QAbstractItemView, QPlainTextEdit, QTextBrowser, QToolTip, QHeaderView,
        QHeaderView::section, QTableCornerButton::section, QProgressBar {{ background: {theme.card}; }}
        QToolTip {{ color: {theme.ink}; border: 1px solid {theme.border}; padding: {pad}px; }}
        QAbstractItemView, QPlainTextEdit, QLineEdit {{
            selection-background-color: {theme.accent}; selection-color: {theme.card};
            gridline-color: {theme.border}; }}
        QAbstractItemView, QPlainTextEdit, QMenu, QProgressBar {{ border: 1px solid {theme.border}; }}
        QProgressBar::chunk {{ background: {theme.accent}; }}
        QMenuBar {{ border-bottom: 1px solid {theme.border}; }}
        QMenuBar::item {{ padding: {pad}px {em * 2 // 3}px; background: transparent; }}
        QMenu::item {{ padding: {pad}px {2 * em}px {pad}px {em}px; }}
        QMenuBar::item:selected, QMenu::item:selected {{ background: {hover}; }}
        QMenu::separator {{ height: 1px; background: {theme.border}; margin: {pad}px 0; }}
        QMenu::indicator {{ margin-left: {pad}px; }}
        QCheckBox {{ spacing: {em // 2}px; border: 1px solid transparent; }}
        QCheckBox::indicator, QMenu::indicator, QListView::indicator {{
            width: {em - 2}px; height: {em - 2}px; border: 1px solid {theme.muted}; border-radius: 2px; }}
        QCheckBox::indicator:checked, QMenu::indicator:checked, QListView::indicator:checked {{
            background: {TICKED_BOX}; border-color: {TICKED_BOX}; image: url("{_resource("check.svg")}"); }}
        [role="card"] {{ background: {theme.card}; border: 1px solid {edge}; border-radius: {em // 2}px; }}
        [role="sheet"] {{
            background: {theme.card}; border: 2px solid {theme.accent}; border-radius: {em // 2}px; }}
        [role="plain"] {{ background: {theme.card}; }}
        [role="heading"] {{ font-weight: 600; }}
        [role="muted"] {{ color: {theme.muted}; }}
        [role="accent"] {{ font-weight: 600; color: {theme.accent}; }}
        [role="note"] {{ color: {theme.muted}; font-size: {round(em * style.small)}px; }}
        [role="warning"] {{ color: {theme.bad}; font-size: {round(em * style.small)}px; }}
        [role="clear"] {{ background: transparent; }}
        [role="headline"] {{ font-weight: 600; font-size: {round(em * HEADLINE_SIZE)}px; }}
        [role="expected"] {{ font-weight: 600; color: {theme.current}; }}
        [role="yours"] {{ font-weight: 600; color: {theme.yours}; }}
        [role="code"] {{
            font-family: {code_families}; font-size: {round(em * style.small)}px; color: {theme.accent}; }}
        QLabel[role]:disabled {{ color: {disabled}; }}
        [tone] {{ border: 1px solid {theme.border}; border-radius: {em // 2}px; }}
        {tones}
        [role="hint"] {{
            background: {theme.highlight}; border: 1px solid {theme.runs[0]}; border-radius: {radius}px; }}
        [role="ring"] {{ border: 2px solid {theme.runs[0]}; border-radius: {em // 2}px; }}
        [role="symbol"] {{ border: 2px solid {theme.accent}; border-radius: {radius}px; }}
        [role="toast"] {{
            background: {theme.ink}; color: {theme.card}; border-radius: {radius}px; padding: {em // 2}px; }}
        QScrollArea > QWidget, QScrollArea > QWidget > QWidget {{ background: transparent; }}
        QPushButton, QComboBox, QLineEdit, QSpinBox {{
            background: {theme.card}; border: 1px solid {theme.border}; border-radius: {radius}px;
            padding: {pad}px {pad + 1}px; min-height: {round(em * 1.25)}px; }}
        QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
        QFileDialog QToolButton {{ background: {BEHIND_DARK_ICONS}; }}
        QDialog QPushButton {{ padding: {pad}px {em}px; }}
        QPushButton:hover {{ background: {hover}; }}
        QPushButton:checked, QPushButton[role="primary"], QPushButton[role="next"] {{
            background: {theme.accent}; color: {theme.card}; border-color: {theme.accent}; }}
        QPushButton[role="primary"]:disabled {{
            background: {theme.card}; color: {disabled}; border-color: {theme.border}; }}
        QPushButton[role="next"] {{ font-weight: 600; padding: {pad // 2}px {round(1.4 * em)}px; }}
        QPushButton[role="reply"] {{
            color: {theme.accent}; border-color: {theme.accent}; padding: {pad}px {em}px; }}
        QPushButton[role="reply"]:disabled {{ color: {disabled}; border-color: {theme.border}; }}
        QPushButton[role="quiet"], QPushButton[role="link"], QPushButton[role="fold"],
        QPushButton[role="toggle"], QPushButton[role="tab"], QPushButton[role="why"] {{
            background: transparent; border-color: transparent; padding: 0 {pad}px; color: {theme.muted}; }}
        QPushButton[role="link"] {{ color: {theme.accent}; }}
        QPushButton[role="why"] {{ color: {theme.accent}; font-weight: 600; }}
        QPushButton[role="link"]:disabled {{ color: {disabled}; }}
        QPushButton[role="fold"] {{ color: {theme.ink}; font-weight: 600; text-align: left; padding: 0; }}
        QPushButton[role="toggle"] {{
            color: {theme.ink}; qproperty-icon: url("{_resource("switch-off.svg")}");
            qproperty-iconSize: {round(em * 1.8)}px {round(em * 0.9)}px; }}
        QPushButton[role="toggle"]:checked {{ icon: url("{_resource("switch-on.svg")}"); }}
        QPushButton[role="toggle"]:disabled {{ color: {disabled}; }}
        QPushButton[role="tab"] {{
            border-radius: 0; border-bottom: 1px solid {theme.border}; padding: 0 {pad}px 2px {pad}px; }}
        QPushButton[role="tab"]:checked {{
            color: {theme.ink}; border-bottom: 3px solid {theme.accent}; padding-bottom: 0; }}
        QPushButton[role="link"]:checked {{
            color: {theme.accent}; background: {hover}; text-decoration: underline; }}
        QPushButton[role="quiet"]:hover, QPushButton[role="link"]:hover, QPushButton[role="toggle"]:hover,
        QPushButton[role="tab"]:hover, QPushButton[role="why"]:hover {{ background: {hover}; }}
        QPushButton:focus, QPushButton[role]:focus, QComboBox:focus, QCheckBox:focus {{
            border: 1px dashed {theme.ink}; }}
        QLineEdit:focus {{ border-color: {theme.accent}; }}
        QLineEdit[outcome] {{ border: 2px solid {theme.border}; padding: {pad - 1}px 0; }}
        QLineEdit[outcome="right"], QPushButton[role][outcome="right"] {{
            border-color: {theme.held_out}; color: {theme.good}; }}
        QLineEdit[outcome="wrong"], QPushButton[role][outcome="wrong"] {{
            border-color: {theme.error}; color: {theme.yours}; }}
        QLineEdit[outcome="follows"], QLineEdit[outcome="unreadable"] {{ border: 2px dashed {theme.muted}; }}
        QLineEdit[outcome="wrong-together"] {{ border: 2px dashed {theme.error}; }}
        QLineEdit[outcome]:focus {{ background: {hover}; }}
        QLineEdit[outcome="empty"]:focus, QLineEdit[outcome="waiting"]:focus {{
            border-color: {theme.accent}; }}
        QPushButton::menu-indicator {{ width: 0; }}
        QComboBox::drop-down {{ border: none; width: {round(em * 1.4)}px; }}
        QComboBox::down-arrow {{ image: url("{_resource("arrow.svg")}"); width: {em * 3 // 4}px; }}
        QScrollBar {{ background: {theme.card}; border: none; }}
        QScrollBar:vertical {{ width: {em * 2 // 3}px; }}
        QScrollBar:horizontal {{ height: {em * 2 // 3}px; }}
        QScrollBar::handle {{
            background: {theme.border}; border-radius: {em // 4}px; min-height: {em}px;
            min-width: {em // 2}px; }}
        QScrollBar::add-line, QScrollBar::sub-line, QScrollBar::add-page, QScrollBar::sub-page {{
            background: none; width: 0; height: 0; }}
    """


def _resource(name: str) -> str:
    """Return the path of a resource with forward slashes, as a style sheet needs on Windows too."""
    return Path(str(files("gdviz.resources") / name)).as_posix()

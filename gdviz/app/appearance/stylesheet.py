"""The look of Qt's own widgets."""

from importlib.resources import files
from pathlib import Path

from gdviz.render.theme.fonts import font
from gdviz.render.theme.style import Style, blend


def stylesheet(style: Style) -> str:
    t, em = style.theme, style.em
    families = ", ".join(f'"{family}"' for family in font(em).families())
    hover = blend(t.card, t.accent, 0.1)
    disabled = blend(t.card, t.muted, 0.5)
    edge = t.card if style.presenting else t.border
    pad, radius = round(em * 0.33), round(em * 0.35)
    return f"""
        * {{ font-family: {families}; font-size: {em}px; color: {t.ink}; }}
        *:disabled {{ color: {disabled}; }}
        QMainWindow {{ background: {t.card if style.presenting else t.window}; }}
        QDialog, QMenuBar, QMenu, QAbstractItemView, QPlainTextEdit, QTextBrowser, QToolTip, QHeaderView,
        QHeaderView::section, QTableCornerButton::section, QProgressBar {{ background: {t.card}; }}
        QToolTip {{ color: {t.ink}; border: 1px solid {t.border}; padding: {pad}px; }}
        QAbstractItemView, QPlainTextEdit, QLineEdit {{
            selection-background-color: {t.accent}; selection-color: {t.card}; gridline-color: {t.border}; }}
        QAbstractItemView, QPlainTextEdit, QMenu, QProgressBar {{ border: 1px solid {t.border}; }}
        QProgressBar::chunk {{ background: {t.accent}; }}
        QMenuBar {{ border-bottom: 1px solid {t.border}; }}
        QMenuBar::item {{ padding: {pad}px {em * 2 // 3}px; background: transparent; }}
        QMenu::item {{ padding: {pad}px {2 * em}px {pad}px {em}px; }}
        QMenuBar::item:selected, QMenu::item:selected {{ background: {hover}; }}
        QMenu::separator {{ height: 1px; background: {t.border}; margin: {pad}px 0; }}
        QMenu::indicator {{ margin-left: {pad}px; }}
        QCheckBox {{ spacing: {em // 2}px; border: 1px solid transparent; }}
        QCheckBox::indicator, QMenu::indicator, QListView::indicator {{
            width: {em - 2}px; height: {em - 2}px; border: 1px solid {t.muted}; border-radius: 2px; }}
        QCheckBox::indicator:checked, QMenu::indicator:checked, QListView::indicator:checked {{
            background: #0072B2; border-color: #0072B2; image: url("{_resource("check.svg")}"); }}
        [role="card"] {{ background: {t.card}; border: 1px solid {edge}; border-radius: {em // 2}px; }}
        [role="plain"] {{ background: {t.card}; }}
        [role="heading"] {{ font-weight: 600; }}
        [role="note"] {{ color: {t.muted}; font-size: {round(em * style.small)}px; }}
        [role="warning"] {{ color: {t.bad}; font-size: {round(em * style.small)}px; }}
        [role="hint"] {{
            background: {t.highlight}; border: 1px solid {t.runs[0]}; border-radius: {radius}px; }}
        [role="ring"] {{ border: 2px solid {t.runs[0]}; border-radius: {em // 2}px; }}
        [role="toast"] {{
            background: {t.ink}; color: {t.card}; border-radius: {radius}px; padding: {em // 2}px; }}
        QScrollArea > QWidget, QScrollArea > QWidget > QWidget {{ background: transparent; }}
        QPushButton, QComboBox, QLineEdit, QSpinBox {{
            background: {t.card}; border: 1px solid {t.border}; border-radius: {radius}px;
            padding: {pad}px {pad + 1}px; min-height: {round(em * 1.25)}px; }}
        QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
        QFileDialog QToolButton {{ background: #CBD3DD; }}
        QDialog QPushButton {{ padding: {pad}px {em}px; }}
        QPushButton:hover {{ background: {hover}; }}
        QPushButton:checked, QPushButton[role="primary"] {{
            background: {t.accent}; color: {t.card}; border-color: {t.accent}; }}
        QPushButton[role="tab"], QPushButton[role="link"], QPushButton[role="fold"] {{
            background: transparent; border-color: transparent; padding: 0 {pad}px; color: {t.muted}; }}
        QPushButton[role="link"] {{ color: {t.accent}; }}
        QPushButton[role="link"]:disabled {{ color: {disabled}; }}
        QPushButton[role="fold"] {{ color: {t.ink}; font-weight: 600; text-align: left; padding: 0; }}
        QPushButton[role="tab"]:checked {{
            color: {t.accent}; background: {hover}; text-decoration: underline; }}
        QPushButton[role="tab"]:hover, QPushButton[role="link"]:hover {{ background: {hover}; }}
        QPushButton:focus, QPushButton[role]:focus, QComboBox:focus, QCheckBox:focus {{
            border: 1px dashed {t.ink}; }}
        QLineEdit:focus {{ border-color: {t.accent}; }}
        QPushButton::menu-indicator {{ width: 0; }}
        QComboBox::drop-down {{ border: none; width: {round(em * 1.4)}px; }}
        QComboBox::down-arrow {{ image: url("{_resource("arrow.svg")}"); width: {em * 3 // 4}px; }}
        QScrollBar {{ background: {t.card}; border: none; }}
        QScrollBar:vertical {{ width: {em * 2 // 3}px; }}
        QScrollBar:horizontal {{ height: {em * 2 // 3}px; }}
        QScrollBar::handle {{
            background: {t.border}; border-radius: {em // 4}px; min-height: {em}px; min-width: {em // 2}px; }}
        QScrollBar::add-line, QScrollBar::sub-line, QScrollBar::add-page, QScrollBar::sub-page {{
            background: none; width: 0; height: 0; }}
    """


def _resource(name: str) -> str:
    return Path(str(files("gdviz.resources") / name)).as_posix()

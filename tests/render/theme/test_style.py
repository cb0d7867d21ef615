"""The themes are legible, and the size of text follows the window."""

import numpy as np
import pytest
from PySide6.QtGui import QColor

from gdviz.marks.looks import INK, run_colour
from gdviz.render.theme.colours import THEMES, blend
from gdviz.render.theme.style import Style


def luminance(colour):
    rgb = np.array(QColor(colour).getRgbF()[:3])
    linear = np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)
    return linear @ [0.2126, 0.7152, 0.0722]


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_text_has_a_contrast_of_seven_to_one(theme):
    texts = theme.ink, theme.muted, theme.accent, theme.current, theme.good, theme.bad
    pairs = [(text, background) for text in texts for background in (theme.card, theme.window)]
    pairs += [(theme.ink, background) for background in (theme.peak, theme.valley, theme.highlight)]
    for pair in pairs:
        dark, light = sorted(map(luminance, pair))
        assert (light + 0.05) / (dark + 0.05) >= 7, pair


def test_a_role_is_paled_towards_the_card_and_then_faded():
    dark = THEMES["dark"]
    assert blend("#000000", "#FF8040", 0.25) == "#402010"
    assert dark.resolve(run_colour(2)) == dark.runs[2]
    assert dark.resolve(INK.paled(1.0).faded(0.2)) == "#33" + dark.card[1:].lower()


@pytest.mark.parametrize(
    ("size", "scale", "presenting", "em"),
    [
        ((1920, 1080), 1, True, 28),
        ((1020, 1080), 1, True, 20),
        ((1920, 1120), 1, False, 20),
        ((1140, 1120), 2, False, 30),
        ((400, 300), 1, False, 12),
    ],
)
def test_text_follows_the_side_of_the_window_that_has_less_room(size, scale, presenting, em):
    assert Style.for_window("light", *size, scale, presenting).em == em

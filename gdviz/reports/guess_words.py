"""This module words each way in which a guess at the next step can miss."""

from typing import NamedTuple

from gdviz.analysis.guess import Miss
from gdviz.i18n import phrase

UPHILL = phrase("The gradient points uphill, so the update subtracts it.")


class MissWords(NamedTuple):
    label: str  # It stands beside the guess on the plot.
    title: str
    reason: str


MISS_WORDS = {
    Miss.CLOSE: MissWords(phrase("your guess: close"), phrase("That is close"), ""),
    Miss.UPHILL: MissWords(
        phrase("your guess: uphill"),
        phrase("That way is uphill"),
        UPHILL,
    ),
    Miss.BACKWARDS: MissWords(
        phrase("your guess: the wrong way"), phrase("The wrong way"), phrase("This step goes the other way.")
    ),
    Miss.NO_ALPHA: MissWords(
        phrase("your guess: without α"), phrase("α is left out"), phrase("The move is α times the slope.")
    ),
    Miss.AT_THE_MINIMUM: MissWords(
        phrase("your guess: aimed at the minimum"),
        phrase("It aims at the minimum"),
        phrase("Descent cannot see ★. It feels only the slope underfoot."),
    ),
    Miss.TOO_FAR: MissWords(phrase("your guess: too far"), phrase("Too far"), phrase("The step is shorter.")),
    Miss.TOO_SHORT: MissWords(
        phrase("your guess: too short"), phrase("Too short"), phrase("The step is longer.")
    ),
    Miss.ASIDE: MissWords(
        phrase("your guess: off to one side"),
        phrase("Off to one side"),
        phrase("Work out the move of each parameter by itself."),
    ),
}

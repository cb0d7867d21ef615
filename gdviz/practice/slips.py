"""This module names the slips that several exercises share. An exercise keeps its own in its file.

A slip that the check of a printout knows too has the same id there.
"""

from dataclasses import dataclass, replace

from gdviz.analysis.guess import Miss
from gdviz.i18n import phrase
from gdviz.reports.guess_words import MISS_WORDS, UPHILL


@dataclass(frozen=True, eq=False)
class Slip:
    """A Slip is a mistake that can be named. Forms of one mistake share their id and their name.

    Each object is a form of its own, even if its words are another's, since it has formulas of its own.
    """

    id: str
    name: str
    reason: str = ""  # It says what to think again about, and never gives the answer.

    def because(self, reason: str) -> "Slip":
        """Return another form of this slip."""
        return replace(self, reason=reason)


ROUNDED = Slip("rounded", phrase("Rounded too far"), phrase("That is close. Keep two decimals."))

MISSING_INTERCEPT = Slip(
    "missing-intercept", phrase("θ₀ is left out"), phrase("Every prediction has θ₀ added to it.")
)
SWAPPED = Slip("swapped", phrase("θ₀ and θ₁ are swapped"), phrase("θ₁ multiplies x, and θ₀ stands alone."))

WRONG_SIGN = Slip("wrong-sign", phrase("The wrong sign"))
ERROR_BACKWARDS = WRONG_SIGN.because(phrase("An error is the prediction minus y, in that order."))
ONLY_THE_SIGN = WRONG_SIGN.because(phrase("The size is right. Go over the signs again."))
ADDS_THE_STEP = WRONG_SIGN.because(UPHILL)

SUM_NOT_MEAN = Slip(
    "sum-not-mean", phrase("A sum, not a mean"), phrase("J divides by m, so its slopes do too.")
)
MEAN_NOT_SUM = Slip("mean-not-sum", phrase("A mean, not a sum"), phrase("This J does not divide by m."))
FACTOR = Slip("factor", phrase("A factor of 2"))
_BRINGS_DOWN_A_TWO = phrase("A square's slope has a 2 in front. Does this J have a ½ that cancels it?")
DOUBLED_SLOPE, HALVED_SLOPE = FACTOR.because(_BRINGS_DOWN_A_TWO), FACTOR.because(_BRINGS_DOWN_A_TWO)

MISSING_X = Slip(
    "missing-x", phrase("The x is missing"), phrase("A weight's slope counts each error x times.")
)
NO_ALPHA = Slip("no-alpha", MISS_WORDS[Miss.NO_ALPHA].title, MISS_WORDS[Miss.NO_ALPHA].reason)
OVERWRITTEN = Slip(
    "overwritten",
    phrase("The old value is lost"),
    phrase("That is only the move. It starts from the old value."),
)

"""This module tells what a printed number is, from the words that stand before it."""

import re
from enum import Enum, auto
from typing import NamedTuple


class Quantity(Enum):
    """A Quantity is what a printed number stands for."""

    STEP = auto()
    COST = auto()
    WEIGHT = auto()  # Any θ counts as a weight, unless its name says that it is the intercept.
    INTERCEPT = auto()
    OTHER = auto()  # The number is known to be none of those, as a gradient is.
    UNKNOWN = auto()  # The number has a name, but the name says nothing.
    UNNAMED = auto()


class NumberLabel(NamedTuple):
    """A NumberLabel is what a number stands for, with the word that said so."""

    quantity: Quantity
    word: str = ""

    @property
    def is_cost_or_theta(self) -> bool:
        return self.quantity in (Quantity.COST, Quantity.WEIGHT, Quantity.INTERCEPT)

    @property
    def subscript(self) -> int | None:
        """Return the number at the end of the word, such as the 2 of theta2."""
        digits = re.search(r"\d+$", self.word)
        return int(digits[0]) if digits else None


NO_LABEL = NumberLabel(Quantity.UNNAMED)
_FILLERS = {"and", "by", "final", "found", "hist", "history", "is", "list", "now", "of", "value", "values"}
# A word stands for the first quantity whose pattern it matches.
_NAMES = {
    Quantity.OTHER: re.compile(
        r"grad\w*|d(?:j|l|cost|loss)?d?(?:w|b|m|theta)\d*|dj|deriv\w*|partial|[∇∂δα]|lr|alpha|eta|rate|lambda"
        r"|val|valid\w*|test|acc\w*|rmse|mae|r2|norm|time|elapsed|delta|change|diff\w*"
        r"|pred\w*|true|original|梯度|学习率|准确率|验证|测试|耗时|预测"
    ),
    Quantity.STEP: re.compile(r"iter\w*|itr?|epochs?|ep|steps?|round|loop|index|i|n|t|第|迭代|轮|步"),
    Quantity.COST: re.compile(r"costs?|loss(?:es)?|err(?:or)?s?|mse|sse|obj\w*|j|l|损失|代价|误差|成本"),
    Quantity.INTERCEPT: re.compile(r"b|c|bias|intercept|offset|偏置|截距"),
    Quantity.WEIGHT: re.compile(
        r"(?:thetas?|[θβ]|betas?|w|weights?|slope|coef\w*|param\w*|m|k|a)\d*|[bt]\d+|权重|斜率|参数|系数"
    ),
}
# Chinese has no spaces, so a word of it is one of the names above, or else a single character.
_CHINESE_CHARACTER = r"[\u4e00-\u9fff]"
_CHINESE_NAMES = re.findall(f"{_CHINESE_CHARACTER}+", "|".join(names.pattern for names in _NAMES.values()))
_WORD = re.compile("|".join([r"[a-zθβ]+\d*", "[∇∂δα]", *_CHINESE_NAMES, _CHINESE_CHARACTER]))
_MAY_BE_VECTORS = Quantity.WEIGHT, Quantity.OTHER, Quantity.UNKNOWN


def labels_of(prefixes: tuple[str, ...]) -> tuple[NumberLabel, ...]:
    """Return a label for each number of a line, given the text before each number."""
    labels: list[NumberLabel] = []
    waiting: list[NumberLabel] = []  # These were named ahead of their numbers, as b is in "w, b = 1, 2".
    for prefix in prefixes:
        named = labels_in(prefix)
        known = [label for label in named if label.quantity not in (Quantity.STEP, Quantity.UNKNOWN)]
        if named and named[-1].quantity is Quantity.STEP:
            # In "cost after iteration 5: 1.2" the step comes first, and the cost waits for the next number.
            label, waiting = named[-1], known
        elif known:
            label, *waiting = known
        elif waiting:
            label = waiting.pop(0)
        elif named:
            label = named[-1]
        elif labels and labels[-1].quantity in _MAY_BE_VECTORS:
            label = labels[-1]
        else:
            label = NO_LABEL
        labels.append(label)
    return tuple(labels)


def labels_in(text: str) -> list[NumberLabel]:
    """Return a label for each word of the text that names a quantity or, failing that, for its last word."""
    words = [word for word in _WORD.findall(text) if word not in _FILLERS]
    labels = [NumberLabel(_quantity_named(word), word) for word in words]
    quantities = {label.quantity for label in labels}
    if Quantity.OTHER in quantities:  # "test loss" is not the loss, and "grad w" is not w.
        return [NumberLabel(Quantity.OTHER, " ".join(words))]
    if Quantity.UNKNOWN not in quantities:
        return labels
    # The text is a sentence. In it, a single letter such as "a" is a name only if it comes last.
    *earlier, last = labels
    candidates = [label for label in earlier if not re.fullmatch("[a-z]", label.word)] + [last]
    known = [label for label in candidates if label.quantity is not Quantity.UNKNOWN]
    return known or [last]


def _quantity_named(word: str) -> Quantity:
    for quantity, names in _NAMES.items():
        if names.fullmatch(word):
            return quantity
    return Quantity.UNKNOWN

"""What the words before a printed number say that it is."""

import re
from enum import Enum, auto
from typing import NamedTuple


class Kind(Enum):
    STEP = auto()
    COST = auto()
    WEIGHT = auto()  # or any θ
    INTERCEPT = auto()
    OTHER = auto()  # known to be none of those, such as a gradient
    UNKNOWN = auto()  # it has a name that says nothing
    UNNAMED = auto()


class Label(NamedTuple):
    kind: Kind
    word: str = ""


_FILLERS = {"and", "by", "final", "found", "hist", "history", "is", "list", "now", "of", "value", "values"}
UNNAMED = Label(Kind.UNNAMED)
_PATTERNS = {
    Kind.OTHER: (
        r"grad\w*|d(?:j|l|cost|loss)?d?(?:w|b|m|theta)\d*|dj|deriv\w*|partial|[∇∂δα]|lr|alpha|eta|rate|lambda"
        r"|val|valid\w*|test|acc\w*|rmse|mae|r2|norm|time|elapsed|delta|change|diff\w*"
        r"|pred\w*|true|original|梯度|学习率|准确率|验证|测试|耗时|预测"
    ),
    Kind.STEP: r"iter\w*|itr?|epochs?|ep|steps?|round|loop|index|i|n|t|第|迭代|轮|步",
    Kind.COST: r"costs?|loss(?:es)?|err(?:or)?s?|mse|sse|obj\w*|j|l|损失|代价|误差|成本",
    Kind.INTERCEPT: r"b|c|bias|intercept|offset|偏置|截距",
    Kind.WEIGHT: r"(?:thetas?|[θβ]|betas?|w|weights?|slope|coef\w*|param\w*|m|k|a)\d*|[bt]\d+"
    r"|权重|斜率|参数|系数",
}
_KINDS = {kind: re.compile(pattern) for kind, pattern in _PATTERNS.items()}
_CHINESE = "|".join(re.findall(r"[\u4e00-\u9fff]+", "|".join(_PATTERNS.values())))
_WORD = re.compile(rf"[a-zθβ]+\d*|[∇∂δα]|{_CHINESE}|[\u4e00-\u9fff]")


def labels_of(gaps: tuple[str, ...]) -> tuple[Label, ...]:
    """One for each number of a line, given the text before each."""
    labels: list[Label] = []
    waiting: list[Label] = []  # named ahead of their numbers, as in "w, b = 1, 2"
    for gap in gaps:
        named = names_in(gap)
        known = [label for label in named if label.kind not in (Kind.STEP, Kind.UNKNOWN)]
        if named and named[-1].kind is Kind.STEP:  # "cost after iteration 5: 1.2"
            label, waiting = named[-1], known
        elif known or waiting:
            label, *waiting = known or waiting
        elif named:
            label = named[-1]
        else:  # more of a vector
            goes_on = labels and labels[-1].kind in (Kind.WEIGHT, Kind.OTHER, Kind.UNKNOWN)
            label = labels[-1] if goes_on else UNNAMED
        labels.append(label)
    return tuple(labels)


def names_in(text: str) -> list[Label]:
    """The words that name something or, failing that, the last word."""
    found = [Label(_kind_of(word), word) for word in _WORD.findall(text) if word not in _FILLERS]
    if any(label.kind is Kind.OTHER for label in found):
        return [Label(Kind.OTHER, " ".join(label.word for label in found))]
    known = [label for label in found if label.kind is not Kind.UNKNOWN]
    # Among other words, a single letter is a name only if it comes last.
    in_sentence = [label for label in known if not re.fullmatch("[a-z]", label.word) or label is found[-1]]
    return (known if known == found else in_sentence) or found[-1:]


def index_in(label: Label) -> int | None:
    """The 2 of theta2."""
    digits = re.search(r"\d+$", label.word)
    return int(digits[0]) if digits else None


def _kind_of(word: str) -> Kind:
    return next((kind for kind, pattern in _KINDS.items() if pattern.fullmatch(word)), Kind.UNKNOWN)

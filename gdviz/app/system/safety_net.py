"""An unexpected exception is logged and mentioned quietly. The lecture goes on."""

import sys
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from types import TracebackType

from PySide6.QtCore import QTimer

from gdviz.app.system.home import home
from gdviz.i18n import tr

LARGEST_LOG = 1_000_000


@contextmanager
def contained() -> Iterator[None]:
    """For Qt's event handlers: an exception that unwinds through Qt can take the process with it."""
    try:
        yield
    except Exception as error:
        sys.excepthook(type(error), error, error.__traceback__)


def catch_unexpected(notify: Callable[[str], None]) -> None:
    seen: set[str] = set()  # a fault in painting would otherwise repeat with every frame

    def hook(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        report, log = "".join(traceback.format_exception(kind, error, trace)), home() / "gdviz.log"
        if report not in seen:
            seen.add(report)
            sys.__excepthook__(kind, error, trace)
            with suppress(OSError):
                log.parent.mkdir(parents=True, exist_ok=True)
                full = log.exists() and log.stat().st_size > LARGEST_LOG
                with log.open("w" if full else "a", encoding="utf-8") as file:
                    file.write(f"{time.asctime()}\n{report}\n")
        message = tr("Something went wrong, but your work is still here. Details: {path}", path=log)
        QTimer.singleShot(0, lambda: notify(message))  # not from inside a paint

    sys.excepthook = hook

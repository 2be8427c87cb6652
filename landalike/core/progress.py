"""What landalike tells the user while it works. All of it goes to standard error."""

import logging
import sys
from typing import NoReturn

from tqdm import tqdm

log = logging.getLogger("landalike")


class _BesideBars(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        wipe_bar = "\r\x1b[K" if sys.stderr.isatty() else ""  # the bar draws itself again below
        print(wipe_bar + record.getMessage(), file=sys.stderr, flush=True)


# Assumptions and the database written to must show in a plain script, so this logger speaks by default.
log.addHandler(_BesideBars())
log.propagate = False
if log.level == logging.NOTSET:
    log.setLevel(logging.INFO)


def progress_bar(description: str, total: float, unit: str) -> "tqdm[NoReturn]":
    """A bar that appears once work has lasted a second, and updates rarely when written to a log file."""
    return tqdm(
        desc=description,
        total=total,
        unit=f" {unit}",
        unit_scale=True,
        delay=1,
        mininterval=0.2 if sys.stderr.isatty() else 10,
        disable=not log.isEnabledFor(logging.INFO),
    )

"""Long work, which shows how far it has got and stops on Ctrl-C."""

import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import TypeVar
from uuid import uuid4

from ._ridotto import Monitor

Result = TypeVar("Result")

Progress = bool | Callable[[int, int | None, str], object] | None
"""Whether to show progress, or a function to tell how many are done, of how many, of what.

The default shows it in a terminal or a notebook."""

_LOOK_SECONDS = 0.1
_QUIET_SECONDS = 1.0


class _Line:
    """One line of standard error, or of a notebook's output, which is rubbed out at the end."""

    def __init__(self, quiet_seconds: float) -> None:
        self._due = time.monotonic() + quiet_seconds
        self._shown = ""
        self._name = uuid4().hex

    def __call__(self, done: int, total: int | None, unit: str) -> None:
        if time.monotonic() >= self._due:
            self.show(f"{done:,} of {total:,} {unit}" if total else f"{done:,} {unit}")

    def show(self, text: str) -> None:
        if text == self._shown:
            return
        if _is_notebook():
            from IPython.display import display

            # A notebook would keep every line of standard error, and in red.
            display({"text/plain": text}, raw=True, display_id=self._name, update=bool(self._shown))
        else:
            print(text.ljust(len(self._shown)), end="\r", file=sys.stderr, flush=True)
        self._shown = text


def _is_notebook() -> bool:
    shell = "IPython" in sys.modules and sys.modules["IPython"].get_ipython()
    return hasattr(shell, "kernel")


def followed(work: Callable[[Monitor], Result], progress: Progress) -> Result:
    """Python hears Ctrl-C only on its main thread, so the work goes on another."""
    monitor, line = Monitor(), _Line(0 if progress else _QUIET_SECONDS)
    if progress is None:
        progress = _is_notebook() or (sys.stderr is not None and sys.stderr.isatty())
    tell = line if progress is True else progress
    with ThreadPoolExecutor(1) as thread:
        try:
            result = thread.submit(work, monitor)
            while True:
                is_done = wait([result], _LOOK_SECONDS).done
                if tell and (news := monitor.progress()):
                    tell(*news)
                if is_done:
                    return result.result()
        finally:
            monitor.stop()
            line.show("")

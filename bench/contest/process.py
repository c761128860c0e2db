"""Running a program, and what it cost."""

import json
import os
import shlex
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

BENCH = Path(__file__).resolve().parent.parent
ROOT = BENCH.parent

Word = str | int | Path


class Failure(Exception):
    """A program that could not be run, or did not do its work."""


@dataclass(frozen=True)
class Finished:
    """A whole process, from its start to its exit."""

    output: str
    seconds: float
    peak_megabytes: float

    def json(self) -> Any:
        return json.loads(self.output)


def run(*command: Word, folder: Path = ROOT, env: dict[str, str] | None = None, quiet: bool = True) -> Finished:
    """Runs a command to its end. A quiet one shows its messages only if it fails, and draws no progress bar."""
    words = [str(word) for word in command]
    with tempfile.TemporaryFile("w+") as messages:
        started = time.perf_counter()
        try:
            process = subprocess.Popen(
                words,
                cwd=folder,
                env=os.environ | (env or {}),
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=messages if quiet else None,
                text=True,
            )
        except OSError as error:
            raise Failure(f"cannot run {words[0]}: {error.strerror}") from error
        with process:
            output = process.stdout.read() if process.stdout else ""
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
        seconds = time.perf_counter() - started
        if process.returncode != 0:
            messages.seek(0)
            raise Failure(f"`{shlex.join(words)}` ended with status {process.returncode}\n{messages.read()}{output}")
    # Linux counts in kibibytes.
    return Finished(output, seconds, usage.ru_maxrss * 1024 / 1e6)

"""Measures what PostgreSQL costs a forecast, and how soon one node takes over from another.

    cargo build --release && python3 bench/cluster.py

It starts a throwaway database and every process itself, on loopback. It needs Linux.
"""

import argparse
import json
import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

ROOT = Path(__file__).resolve().parent.parent
METRICS_TOKEN = os.environ.setdefault("RIDOTTO_METRICS_TOKEN", os.urandom(16).hex())
Json = dict[str, Any]


def output(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


@contextmanager
def database() -> Iterator[tuple[str, int]]:
    """Its URL, and the id of its first process."""
    script = ROOT / "scripts" / "postgres"
    with tempfile.TemporaryDirectory() as folder:
        url = output(script, "start", folder).strip()
        try:
            yield url, int(Path(folder, "data", "postmaster.pid").read_text().split()[0])
        finally:
            output(script, "stop", folder, "immediate")


@contextmanager
def running(*command: str | Path) -> Iterator[tuple["subprocess.Popen[str]", Json]]:
    """A command that greets and then stays, with its greeting."""
    with subprocess.Popen(
        [*command, "--json"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as process:
        try:
            assert process.stdout
            yield process, json.loads(process.stdout.readline())
        finally:
            process.kill()


def cpu_seconds(process: int) -> float:
    """With that of its children, living or dead."""
    try:
        times = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()[11:15]
        children = Path(f"/proc/{process}/task/{process}/children").read_text().split()
    except OSError:
        return 0
    own = sum(map(int, times)) / os.sysconf("SC_CLK_TCK")
    return own + sum(cpu_seconds(int(child)) for child in children)


def timed(*command: str | Path) -> tuple[float, str]:
    began = time.perf_counter()
    printed = output(*command)
    return time.perf_counter() - began, printed


def queue(ridotto: Path, runs: int, repeats: int) -> None:
    with database() as (url, postgres):
        worker: list[str | Path] = [ridotto, "worker", "--store", url, "--threads", "1"]
        ratios, cpu = [], 0.0
        for seed in range(repeats):
            forecast = f"forecast --example resort --json --runs {runs} --seed {seed}".split()
            alone, expected = timed(ridotto, *forecast, "--threads", "2")
            with running(*worker), running(*worker):
                cpu -= cpu_seconds(postgres)
                queued, printed = timed(ridotto, *forecast, "--store", url)
                cpu += cpu_seconds(postgres)
            if printed != expected:
                raise SystemExit("The two forecasts differ.")
            print(f"{runs} resort runs: {alone:.2f} s on two threads, {queued:.2f} s on two workers")
            ratios.append(queued / alone)
        psql = Path(output(ROOT / "scripts" / "postgres", "find").strip(), "psql")
        size = int(output(psql, url, "-XAtc", "SELECT pg_total_relation_size('ridotto.results')"))
    made = runs * repeats
    print(f"The queue adds {statistics.median(ratios) - 1:.1%}, and the outputs are the same")
    print(f"A run costs the database {cpu / made * 1e3:.0f} ms of CPU and {size / made / 1e3:.0f} kB")


def ask(node: Json, path: str, body: Json | None = None) -> str:
    connection = HTTPConnection(urlsplit(node["link"]).netloc, timeout=30)
    method, text = ("GET", None) if body is None else ("POST", json.dumps(body))
    connection.request(method, path, text, {"Authorization": f"Bearer {METRICS_TOKEN}"})
    return connection.getresponse().read().decode()


def takeover(ridotto: Path) -> float:
    """Seconds from a node's death until the other moves a bot of its, with nobody connected."""
    with database() as (url, _):
        serve: list[str | Path] = [ridotto, "serve", "--no-open", "--port", "0", "--store", url]
        with running(*serve) as (victim, first), running(*serve) as (_, second):
            ask(first, "/api/matches", {"game": "hearts", "seats": ["search"] * 4})
            victim.kill()
            began = time.perf_counter()
            while "ridotto_moves_total 0\n" in ask(second, "/metrics"):
                if time.perf_counter() - began > 30:
                    raise SystemExit("Nobody took the match over.")
                time.sleep(0.02)
            return time.perf_counter() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ridotto", type=Path, default=ROOT / "target" / "release" / "ridotto")
    parser.add_argument("--runs", type=int, default=30)
    parser.add_argument("--repeats", type=int, default=3)
    given = parser.parse_args()
    queue(given.ridotto, given.runs, given.repeats)
    times = ", ".join(f"{takeover(given.ridotto):.1f}" for _ in range(given.repeats))
    print(f"A dead node's bots move again after {times} s")


if __name__ == "__main__":
    main()

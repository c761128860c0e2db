"""The programs on both sides. Each is built or installed when it is first asked for."""

import json
import sys
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from .process import BENCH, Failure, run

# krABMaga and boardgame.io are pinned in their drivers' manifests, under peers/.
FREEBJ = "1.2.2"
JUPEDSIM = "jupedsim==1.4.2"
OPENSPIEL = "open-spiel==2.0.2"


@dataclass
class Programs:
    """Each installer returns at once if it finds its work done."""

    cache: Path
    given_ridotto: Path | None
    given_load_tool: Path | None

    @cached_property
    def ridotto(self) -> Path:
        return self.given_ridotto or built("ridotto", "build", "--release")

    @cached_property
    def load_tool(self) -> Path:
        return self.given_load_tool or built("matches", "bench", "--no-run", "--bench", "matches")

    @cached_property
    def krabmaga(self) -> Path:
        """Built for this very processor, which our binary is not."""
        folder = self.copy_of("flock")
        settings = {"RUSTFLAGS": "-C target-cpu=native", "CARGO_TARGET_DIR": str(folder / "target")}
        run("cargo", "build", "--release", folder=folder, env=settings, quiet=False)
        return folder / "target/release/flock"

    @cached_property
    def freebj(self) -> Path:
        root = self.cache / "freebj"
        run("cargo", "install", "freebj", "--version", FREEBJ, "--root", root, quiet=False)
        return root / "bin/freebj"

    @cached_property
    def jupedsim(self) -> Path:
        return self.python_with(JUPEDSIM)

    @cached_property
    def openspiel(self) -> Path:
        return self.python_with(OPENSPIEL)

    @cached_property
    def boardgame_io(self) -> Path:
        folder = self.copy_of("boardgame-io")
        run("npm", "install", "--ignore-scripts", "--no-audit", "--no-fund", folder=folder, quiet=False)
        return folder / "load.js"

    def python_with(self, package: str) -> Path:
        home = self.cache / "venv"
        if not (home / "bin/pip").exists():
            run(sys.executable, "-m", "venv", home)
        run(home / "bin/pip", "install", "--quiet", "--disable-pip-version-check", package, quiet=False)
        return home / "bin/python"

    def copy_of(self, driver: str) -> Path:
        """Drivers are built in the cache, to keep lock files and build products out of the repository."""
        source, copy = BENCH / "peers" / driver, self.cache / driver
        for file in filter(Path.is_file, source.rglob("*")):
            target = copy / file.relative_to(source)
            # Writing the same bytes again would make Cargo rebuild.
            if not target.exists() or target.read_bytes() != file.read_bytes():
                target.parent.mkdir(parents=True, exist_ok=True)
                target.write_bytes(file.read_bytes())
        return copy


def built(name: str, *command: str) -> Path:
    """The executable of this name that a Cargo command makes."""
    output = run("cargo", *command, "--locked", "--message-format=json-render-diagnostics", quiet=False).output
    for message in map(json.loads, output.splitlines()):
        if message.get("executable") and message["target"]["name"] == name:
            return Path(message["executable"])
    raise Failure(f"`cargo {' '.join(command)}` made no program named {name}")

import json
import os
import subprocess

import pytest

import ridotto


@pytest.fixture
def command(tmp_path, monkeypatch):
    """Runs the `ridotto` command in the test's own folder, and gives its JSON."""
    binary = os.environ["RIDOTTO"]
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        return json.loads(subprocess.run([binary, *arguments, "--json"], check=True, capture_output=True).stdout)

    return run


@pytest.fixture(scope="session")
def room():
    return ridotto.Scenario.example("corner-room")


@pytest.fixture(scope="session")
def forecast(room):
    return room.forecast(runs=6, seed=3)

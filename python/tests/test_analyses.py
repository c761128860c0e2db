"""Every analysis gives what its command does."""

import datetime
import math
import pickle
from pathlib import Path

import numpy
import pandas
import polars
import pyarrow
import pytest

import ridotto

ROOM = ["--example", "corner-room"]
WHEELS = Path(__file__).parents[2] / "tests/studies/wheels.toml"


def meters(machines=4, days=35):
    def row(day, machine):
        games = round((300 + 200 * machine) * (1 + 0.1 * math.sin(day * day + machine)))
        date = datetime.date(2027, 1, 1) + datetime.timedelta(day)
        return {"Date": date, "Machine": f"M{machine}", "Games played": games, "Coin in": games, "Win": games * 0.125}

    return [row(day, machine) for day in range(days) for machine in range(machines)]


def test_a_forecast(command, forecast):
    assert forecast.to_dict() == command("forecast", *ROOM, "--runs=6", "--seed=3", "--report=theirs.html")
    forecast.save("ours.html")
    assert Path("ours.html").read_text() == Path("theirs.html").read_text()


def test_a_run(command, room):
    assert room.run(seed=2, run=5).to_dict() == command("run", *ROOM, "--seed=2", "--run=5")


def test_a_comparison(command, room):
    ours = ridotto.compare(room, room.set("games.wheel.zeros", 2), runs=4)
    assert ours.to_dict() == command("compare", *ROOM, "--set-b=games.wheel.zeros=2", "--runs=4")
    assert [(it.key, it.a, it.b) for it in ours.changes] == [("games.wheel.zeros", 1, 2)]


def test_a_sweep(command, room):
    vary = {"games.wheel.zeros": numpy.array([1, 2]), "games.penny.rtp": ["90%"]}
    ours = ridotto.sweep(room.set("time.duration", datetime.timedelta(hours=2)), vary, runs=3)
    flags = ["--set=time.duration=2h", "--vary=games.wheel.zeros=1,2", "--vary=games.penny.rtp=90%", "--runs=3"]
    assert ours.to_dict() == command("sweep", *ROOM, *flags)
    assert ours.points[1].values["games.wheel.zeros"] == 2


def test_a_search(command):
    ours = ridotto.optimise(ridotto.Scenario.load(WHEELS), "tables", effort=1)
    theirs = command("optimise", WHEELS, "--change=tables", "--effort=1", "--out=better.toml")
    assert {**ours.to_dict(), "file": "better.toml"} == theirs
    assert len(ours.changes) > 0
    assert ours.new_scenario.to_toml() == Path("better.toml").read_text()


def test_building_and_fitting(command):
    polars.DataFrame(meters()).write_csv("meters.csv")
    command("new", "my-casino.toml", "--from", "meters.csv")
    built = ridotto.Scenario.from_records("meters.csv")
    assert built.to_toml() == Path("my-casino.toml").read_text()
    assert built.fit.misses == []

    fit = ridotto.fit(built, [Path("meters.csv")], seed=2)
    theirs = command("fit", "my-casino.toml", "meters.csv", "--seed=2", "--out=fitted.toml")
    assert {**fit.to_dict(), "file": "fitted.toml"} == theirs
    assert fit.new_scenario.to_toml() == Path("fitted.toml").read_text()


def test_a_fit_that_misses_warns(room):
    rows = [{**row, "Machine": "penny", "Coin in": 90_000 + place} for place, row in enumerate(meters(1, 9))]
    with pytest.warns(ridotto.FitWarning) as warned:
        fit = ridotto.fit(room, polars.DataFrame(rows))
    assert [str(warning.message) for warning in warned] == fit.misses


def dated_index(rows):
    frame = pandas.DataFrame(rows)
    return frame.set_index(pandas.DatetimeIndex(frame.pop("Date")).rename(None))


@pytest.mark.parametrize(
    "frame",
    [
        polars.DataFrame,
        lambda rows: polars.DataFrame(rows).cast({"Date": polars.Datetime}),
        pandas.DataFrame,
        lambda rows: pandas.DataFrame(rows).sample(frac=1, random_state=1),
        lambda rows: pandas.DataFrame(rows).set_index(["Date", "Machine"]),
        dated_index,
        polars.LazyFrame,
        lambda rows: pyarrow.table(polars.DataFrame(rows)),
        pyarrow.Table.from_pylist,
    ],
)
def test_a_frame_has_the_outlook_of_its_file(command, frame):
    polars.DataFrame(meters()).write_csv("meters.csv")
    theirs = command("outlook", "meters.csv", "--by=day", "--ahead=3")
    ours = ridotto.outlook(frame(meters()), by="day", ahead=3)
    assert ours.series == theirs["series"]
    assert sum(day.value for day in ours.series.win.history) == sum(row["Win"] for row in meters())


def test_set_gives_a_new_scenario_that_saves_with_its_comments(command, room):
    before = room.to_toml()
    changes = {"games.wheel.min_bet": 600, "games.wheel.max_bet": 900, "name": 'A "dear" room', "floor.size": (40, 30)}
    room.update(changes).save("dear.toml")
    assert room.to_toml() == before == pickle.loads(pickle.dumps(room)).to_toml()
    assert Path("dear.toml").read_text().startswith(before.splitlines()[0])
    flags = ["games.wheel.min_bet=600", "games.wheel.max_bet=900", 'name=A "dear" room', "floor.size=[40,30]"]
    assert command("run", "dear.toml") == command("run", *ROOM, *(f"--set={flag}" for flag in flags))


def test_a_rule_file_stays_in_reach(command, room, tmp_path, monkeypatch):
    Path("here").mkdir()
    Path("here/own.toml").write_text((WHEELS.parents[2] / "games/sueca.toml").read_text())
    club = '[games.club]\nkind = "card-room"\nrules = "own.toml"\nrake = 0.05\nmin_bet = 10\nmax_bet = 50\n'
    Path("here/casino.toml").write_text(room.to_toml() + club)
    casino = ridotto.Scenario.load("here/casino.toml")
    monkeypatch.chdir(tmp_path.parent)
    casino.set("games.club.rake", 0.1).save(tmp_path / "moved.toml")
    assert command("check", tmp_path / "moved.toml")["faults"] == []

"""Bad input, and work that is followed and stopped."""

import os
import pickle
import signal
import threading

import polars
import pytest

import ridotto
from ridotto.faults import in_python_words


def test_a_fault_keeps_its_line_and_remedy(room, tmp_path):
    text = room.to_toml().replace("zeros = 1", "zero = 1")
    (tmp_path / "casino.toml").write_text(text)
    with pytest.raises(ridotto.Error) as raised:
        ridotto.Scenario.load(tmp_path / "casino.toml")
    error = pickle.loads(pickle.dumps(raised.value))
    assert text.splitlines()[error.line - 1].startswith("zero = 1")
    assert (error.key, len(error.faults)) == ("games.wheel.zero", 1)
    assert "zeros" in error.remedy
    assert error.remedy in str(error)


@pytest.mark.parametrize(
    ("ask", "words"),
    [
        (lambda room: room.set("games.wheel.zeros", 9), "zeros"),
        (lambda room: room.forecast(runs=0), "0 runs"),
        (lambda room: room.forecast(seed=-1), "seed: it cannot be -1"),
        (lambda room: room.forecast(runs=2.5), "runs: it cannot be 2.5"),
        (lambda room: room.set("name", None), "cannot hold None"),
        (lambda room: ridotto.compare(room, "b.toml"), "give a Scenario"),
        (lambda room: ridotto.optimise(room, most_loss="5%"), "most_loss"),
        (lambda room: ridotto.outlook("meters.parquet"), "read it into a data frame"),
        (lambda room: ridotto.outlook(polars.DataFrame({"a": [[1]]})), "data frame 1: it cannot be read"),
        (lambda room: ridotto.sweep(room, {}), "nothing is varied"),
        (lambda room: ridotto.sweep(room, {"games.wheel.zeros": []}), "empty"),
        (lambda room: ridotto.optimise(room, "tabels"), "tables"),
        (lambda room: ridotto.optimise(room, effort=0), "effort"),
        (lambda room: ridotto.outlook(), "there are none"),
        (lambda room: ridotto.outlook("missing.csv"), "missing.csv"),
        (lambda room: ridotto.outlook(polars.DataFrame({"a": [1]}), dates="daily"), "daily"),
        (lambda room: ridotto.Scenario.example("resrot"), "resort"),
    ],
)
def test_bad_input_names_its_cause(room, ask, words):
    with pytest.raises(ridotto.Error, match=words):
        ask(room)


def test_a_remedy_names_the_keyword_that_mends_it():
    months = [f"{year}-{month:02}" for year in (2025, 2026) for month in range(1, 13)]
    rows = [{"Property": name, "Month": it, "Slot win": 900 + at} for name in "AB" for at, it in enumerate(months)]
    with pytest.raises(ridotto.Error, match="property='NAME'"):
        ridotto.outlook(polars.DataFrame(rows))
    assert ridotto.outlook(polars.DataFrame(rows), property="B").property == "B"
    assert in_python_words("add `--day-starts 06:00`, or `--as KIND`") == "add `day_starts='06:00'`, or `kind='KIND'`"
    assert in_python_words("use --by month, or less") == "use by='month', or less"
    assert in_python_words("as in --map 'BJ-*=blackjack'") == "as in map='BJ-*=blackjack'"


def test_a_file_that_cannot_be_written_is_named(forecast, tmp_path):
    with pytest.raises(OSError, match="report.pdf cannot be written: end its name"):
        forecast.save(tmp_path / "report.pdf")


def test_progress_is_shown_or_told(room, capsys):
    room.forecast(runs=3, progress=True)
    assert "3 of 3 runs" in capsys.readouterr().err
    room.forecast(runs=3)
    assert capsys.readouterr().err == ""


def test_other_threads_go_on_and_ctrl_c_stops_the_work(room):
    is_under_way = threading.Event()

    def interrupt():
        is_under_way.wait()
        os.kill(os.getpid(), signal.SIGINT)

    other = threading.Thread(target=interrupt)
    other.start()
    threads = threading.active_count()
    with pytest.raises(KeyboardInterrupt):
        room.forecast(runs=1_000_000, progress=lambda *_: is_under_way.set())
    other.join()
    assert threading.active_count() == threads - 1


def test_a_tilde_is_the_home_folder(room, forecast, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    room.save("~/casino.toml")
    forecast.save("~/forecast.html")
    forecast.by_game.to_csv("~/games.csv")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["casino.toml", "forecast.html", "games.csv"]
    assert ridotto.Scenario.load("~/casino.toml").name == room.name

"""Tables reach data frames, files and notebooks whole."""

import datetime
import inspect
import subprocess
import sys
from pathlib import Path

import openpyxl
import pandas
import polars
import pyarrow
import pytest
from polars.testing import assert_frame_equal

import ridotto

LOGS = ["visits", "sittings", "units", "hours", "bets", "paths"]


def test_a_table_is_also_its_json(forecast):
    wheel = forecast.to_dict()["by_game"]["wheel"]
    assert forecast.by_game["wheel"].theo.mean == forecast.by_game.wheel["theo"]["mean"] == wheel["theo"]["mean"]
    assert forecast.by_day[0].from_ == forecast.to_dict()["by_day"][0]["from"]
    row = polars.DataFrame(forecast.by_game).row(by_predicate=polars.col("game") == "wheel", named=True)
    assert (row["theo_mean"], [row["win_ci95_low"], row["win_ci95_high"]]) == (
        wheel["theo"]["mean"],
        wheel["win"]["ci95"],
    )
    assert polars.DataFrame(forecast.by_maker).columns == ["maker"]
    with pytest.raises(AttributeError, match="theo_profit"):
        _ = forecast.theo_proft


def tables_in(value):
    if isinstance(value, ridotto.Table):
        yield value
    elif isinstance(value, ridotto.Figures):
        for inner in value.values():
            yield from tables_in(inner)


def test_every_table_of_a_comparison_is_a_frame(room):
    comparison = ridotto.compare(room, room.set("games.wheel.zeros", 2), runs=2)
    tables = [*tables_in(comparison), *comparison.sheets.values()]
    assert len(tables) > 30
    for table in tables:
        assert polars.DataFrame(table).height == len(pandas.DataFrame(table)) == len(table)
        assert "<table>" in table._repr_html_()
    assert comparison.settled.by_game.columns == ["game", "value"]
    assert polars.DataFrame(comparison.a.by_day)["from"][0] == datetime.date.fromisoformat(comparison.a.by_day[0].from_)
    assert pandas.Series(comparison.a.theo)["mean"] == comparison.a.theo.mean


def test_every_library_takes_the_same_rows(forecast, tmp_path):
    table = forecast.average.by_unit
    rows = polars.DataFrame(table).to_dicts()
    assert len(rows) == len(table) > 20
    assert pyarrow.table(table).to_pylist() == rows == [dict(row) for row in table]
    table.to_parquet(tmp_path / "units.parquet")
    assert polars.read_parquet(tmp_path / "units.parquet").to_dicts() == rows
    for frame in [table.to_pandas(), pandas.DataFrame(table)]:
        assert frame[["unit", "theo"]].to_dict("records") == [{"unit": it["unit"], "theo": it["theo"]} for it in rows]


def test_logs_are_the_commands_files(command, room):
    command("run", "--example=corner-room", "--set=time.duration=1h", "--out=logs", "--log=bets,paths")
    run = room.set("time.duration", "1h").run()
    for name in LOGS:
        frame = polars.DataFrame(getattr(run, name))
        assert frame.height > 0
        assert_frame_equal(frame, polars.read_csv(f"logs/{name}.csv", schema=frame.schema), abs_tol=1e-9, rel_tol=0)
        getattr(run, name).to_csv("ours.csv")
        assert Path("ours.csv").read_text() == Path(f"logs/{name}.csv").read_text()
    assert -polars.DataFrame(run.bets)["net"].sum() == pytest.approx(run.totals.win)


def test_a_sheet_is_the_workbooks(forecast, tmp_path):
    forecast.save(tmp_path / "report.xlsx")
    headings, *rows = openpyxl.load_workbook(tmp_path / "report.xlsx")["Runs"].values
    frame = polars.DataFrame(forecast.sheets["Runs"])
    assert (tuple(frame.columns), frame.rows()) == (headings, rows[:6])


def test_names_stay_text(room, tmp_path):
    name = "=1+1<img src=x>"
    casino = ridotto.Scenario.parse(room.to_toml().replace('id = "bj"', f'id = "{name}"')).set("name", name)
    run = casino.run()
    run.units.to_csv(tmp_path / "units.csv")
    assert f"\n'{name}" in (tmp_path / "units.csv").read_text()
    run.units.to_xlsx(tmp_path / "units.xlsx")
    cells = [row[0] for row in openpyxl.load_workbook(tmp_path / "units.xlsx").active if name in row[0].value]
    assert {cell.data_type for cell in cells} == {"s"}
    for shown in [run, casino.forecast(2), ridotto.Table([{name: name}])]:
        assert "&lt;img" in shown._repr_html_()
        assert "<img" not in shown._repr_html_()


def test_results_draw_themselves(forecast):
    assert "<svg" in forecast._repr_html_()
    assert f"{forecast.theo.mean:,.0f}" in repr(forecast)


def test_every_declared_attribute_is_there(room, forecast):
    brief = room.set("time.duration", "1h")
    for result in [forecast, brief.run(), ridotto.compare(brief, brief, 2), ridotto.sweep(brief, {"name": ["a"]}, 2)]:
        for name, declared in inspect.get_annotations(type(result)).items():
            is_ours = declared in (ridotto.Table, ridotto.Figures)
            assert isinstance(getattr(result, name), declared if is_ours else object), name


MONTH_OF_BETS = """
import re, polars, ridotto

def memory(measure):
    return 1024 * int(re.search(measure + r":\\s+(\\d+)", open("/proc/self/status").read())[1])

room = ridotto.Scenario.example("corner-room")
polars.DataFrame(room.set("time.duration", "1h").run().bets)
run = room.set("time.duration", "30d").run()
before = memory("VmRSS")
bets = polars.DataFrame(run.bets)
print(bets.height, run.totals.bets, memory("VmHWM") - before, bets.estimated_size())
"""


@pytest.mark.skipif(sys.platform != "linux", reason="it reads the memory from /proc")
def test_a_months_bets_take_at_most_twice_their_columns_memory():
    printed = subprocess.run([sys.executable, "-c", MONTH_OF_BETS], check=True, capture_output=True).stdout
    rows, bets, grown, columns = map(float, printed.split())
    assert rows == bets > 500_000
    assert columns <= grown <= 2 * columns

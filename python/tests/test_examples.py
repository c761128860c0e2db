"""The notebook and the manual's examples run."""

import re
import runpy
from pathlib import Path

import nbclient
import nbformat

PYTHON = Path(__file__).parents[1]


def test_the_notebook_goes_from_records_to_a_decision(tmp_path):
    notebook = nbformat.read(PYTHON / "examples/records_to_decision.ipynb", as_version=4)
    nbclient.execute(notebook, cwd=tmp_path)
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert sum("<svg" in output.get("data", {}).get("text/html", "") for output in outputs) >= 3
    assert not any("FitWarning" in output.get("text", "") for output in outputs)
    decision, low = re.match(r"(Go ahead|Leave it): .* \((\S+) to", outputs[-1].text).groups()
    assert (decision == "Go ahead") == (float(low) > 0)
    assert {"decision.html", "dearer.toml"} <= {path.name for path in tmp_path.iterdir()}


def test_a_notebook_keeps_nothing_of_the_progress():
    cell = nbformat.v4.new_code_cell(
        "import ridotto; ridotto.Scenario.example('corner-room').forecast(runs=3, progress=True);"
    )
    nbclient.execute(nbformat.v4.new_notebook(cells=[cell]))
    assert [output.data for output in cell.outputs] == [{"text/plain": ""}]


def test_the_manuals_examples(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"```python\n(.*?)```", (PYTHON.parent / "docs/python.md").read_text(), re.DOTALL)
    Path("manual.py").write_text("\n".join(blocks))
    runpy.run_path("manual.py")
    assert {"forecast.xlsx", "bets.parquet"} <= {path.name for path in tmp_path.iterdir()}

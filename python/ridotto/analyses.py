"""The questions that can be asked. Each function does what the command of its name does."""

import numbers
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Literal

from . import _ridotto
from .arguments import Pairs, as_toml, listed, plan, seed_of, several, whole, whole_or_none
from .faults import fault
from .figures import Table
from .progress import Progress, followed
from .records import Reading, Records, exports
from .results import Comparison, Estimate, Outlook, Result, Sweep
from .scenario import Fit, Scenario, checked

if TYPE_CHECKING:
    from typing_extensions import Unpack


def outlook(
    *records: Records,
    by: Literal["day", "week", "month"] = "month",
    ahead: int = 12,
    progress: Progress = None,
    **reading: "Unpack[Reading]",
) -> Outlook:
    """Forecasts takings from their history, which may be in files or data frames."""
    given = exports(records, reading)
    return Outlook(followed(lambda it: _ridotto.outlook(it, given, by, whole("ahead", ahead)), progress))


def fit(
    scenario: Scenario,
    *records: Records,
    map: Pairs = (),
    seed: int = 1,
    threads: int | None = None,
    progress: Progress = None,
    **reading: "Unpack[Reading]",
) -> Fit:
    """Fits a scenario to records. The result's `new_scenario` is the fitted one."""
    given, ties = exports(records, reading), listed(map)
    seed, threads = seed_of(seed), whole_or_none("threads", threads)
    return Fit(*followed(lambda it: _ridotto.fit(it, checked(scenario), given, ties, seed, threads), progress))


def compare(
    a: Scenario,
    b: Scenario,
    runs: int | None = None,
    seed: int = 1,
    *,
    threads: int | None = None,
    progress: Progress = None,
) -> Comparison:
    """Runs both on the same seeds. A stands for things as they are."""
    made = plan(runs, seed, threads)
    return Comparison(followed(lambda it: _ridotto.compare(it, checked(a), checked(b), made), progress))


def sweep(
    scenario: Scenario,
    vary: Mapping[str, Iterable[object]],
    runs: int | None = None,
    seed: int = 1,
    *,
    threads: int | None = None,
    progress: Progress = None,
) -> Sweep:
    """Tries every combination of some keys' values, as in `{"games.wheel.min_bet": [5, 10, 25]}`."""
    axes = [
        f"{key}={values if isinstance(values, str) else ','.join(as_toml(value) for value in several(values))}"
        for key, values in vary.items()
    ]
    made = plan(runs, seed, threads)
    return Sweep(followed(lambda it: _ridotto.sweep(it, checked(scenario), axes, made), progress))


class Advice(Result):
    """What to change. `new_scenario` has the changes made."""

    verdict: list[str]
    gain: Estimate
    changes: Table

    def __init__(self, report: _ridotto.Report, changed: _ridotto.Scenario) -> None:
        super().__init__(report)
        self.new_scenario = Scenario(changed)


def optimise(
    scenario: Scenario,
    change: str | Sequence[str] = ("tables", "minimums"),
    *,
    most_changes: int | None = None,
    most_loss: float | None = None,
    lock: str | Sequence[str] = (),
    effort: int = 10,
    seed: int = 1,
    threads: int | None = None,
    progress: Progress = None,
) -> Advice:
    """Searches for what to change, among `tables`, `minimums`, `slots` and `layout`."""
    if not isinstance(most_loss, numbers.Real | None):
        raise fault("most_loss", f"it cannot be {most_loss!r}", "give an amount, such as 120")
    search = {
        "change": [kind.strip() for kinds in listed(change) for kind in kinds.split(",")],
        "most_changes": whole_or_none("most_changes", most_changes),
        "most_loss": most_loss,
        "lock": listed(lock),
        "effort": whole("effort", effort),
        "seed": seed_of(seed),
        "threads": whole_or_none("threads", threads),
    }
    return Advice(*followed(lambda it: _ridotto.optimise(it, checked(scenario), search), progress))

"""Forecasts a casino's revenue from its records, and by simulating its floor, games and customers.

>>> import ridotto
>>> casino = ridotto.Scenario.example("corner-room")
>>> casino.forecast(runs=10).theo.mean > 0
True
"""

from ._ridotto import VERSION as __version__
from .analyses import Advice, compare, fit, optimise, outlook, sweep
from .faults import Error, Fault, FitWarning
from .figures import Figures, Row, Table
from .results import Comparison, Forecast, Outlook, Run, Sweep
from .scenario import Fit, Scenario

__all__ = [
    "Advice",
    "Comparison",
    "Error",
    "Fault",
    "Figures",
    "Fit",
    "FitWarning",
    "Forecast",
    "Outlook",
    "Row",
    "Run",
    "Scenario",
    "Sweep",
    "Table",
    "__version__",
    "compare",
    "fit",
    "optimise",
    "outlook",
    "sweep",
]

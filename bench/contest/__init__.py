"""The parts of bench/rivals."""

"""The open case: its game, its ride, its replay and its editor."""

"""The open case: its ride, its replay, and who may see its answer."""

"""The browser: its tree of rows, and its filter."""

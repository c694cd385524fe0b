"""Puts images on a terminal. It knows no puzzle and no Textual. Start with `display.py`."""

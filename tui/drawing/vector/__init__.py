"""From a puzzle and a scene to one drawing for the screen, SVG and PNG. Start with `illustrator.py`."""

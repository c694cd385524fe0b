"""From a puzzle and a scene to a vector drawing. Start with `illustrator.py`."""

"""From a puzzle and a scene to rows of inked text. Nothing here knows of Textual."""

"""From a puzzle and a scene to rows of inked text, or to vectors. Nothing here knows of Textual."""

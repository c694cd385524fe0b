"""The puzzles on offer: documents, their survey, folders and the bundled collection."""

"""The puzzles on offer: documents, their survey, the drafts, folders and the bundled collection."""

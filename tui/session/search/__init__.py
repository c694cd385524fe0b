"""The search view without its screen: where it stands, and the marks, table and words that show it."""

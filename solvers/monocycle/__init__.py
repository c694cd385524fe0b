"""The Monocycle, UVa 10047. Start with `rules`."""

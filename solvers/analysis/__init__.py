"""Explaining a ride or a search, for either kind of puzzle."""

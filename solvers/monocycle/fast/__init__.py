"""Tuned code. It gives the same answers as the plain search, sooner."""
